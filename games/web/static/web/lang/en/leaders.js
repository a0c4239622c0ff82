// The texts of the leaderboards' page.

export default {
  "leaders.around": "Around me",
  "leaders.empty": "Nobody is on this leaderboard yet.",
  "leaders.absent": "You are not on this leaderboard.",
  "leaders.own": "Your place is {rank}, with a rating of {rating}.",
  "leaders.needs": "To get a place, you still need to:",
  "leaders.need.account": "create an account",
  "leaders.need.matches": "play {n} more rated match|play {n} more rated matches",
  "leaders.need.known_opponents": "play {n} more known opponent|play {n} more known opponents",
  "leaders.need.recent_match": "play a rated match: your last was over 30 days ago",
  "leaders.known": "A known player has had 5 rated matches, against at least 4 different people.",
};
