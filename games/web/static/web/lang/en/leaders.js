// The texts of the leaderboards and of trophies.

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
  "leaders.by": "Ranked by",
  "leaders.by.rating": "Rating",
  "leaders.by.season": "Season",
  "leaders.tournaments": "Tournaments",
  "season.earlier": "Earlier month",
  "season.later": "Later month",
  "season.own": "Your place is {rank}, with {n} point.|Your place is {rank}, with {n} points.",
  "season.how":
    "A season is a calendar month in UTC. A rated win earns 2 points, and a draw or a middle place 1. Opponents whom few have played give at most 20 in all. The first three get a trophy.",
  "profile.trophies": "Trophies",
  "profile.trophy": "Place {rank}",
};
