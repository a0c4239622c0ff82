// The texts of the page of rules.

export default {
  "rules.aim": "The aim",
  "rules.aim.text":
    "Nobody wants to be the last one holding cards: that player is the durak, the fool. Everyone starts with six. The card lying face up under the talon names the trump suit.",
  "rules.lead": "Who leads",
  "rules.lead.text":
    "In the first hand, whoever has the lowest trump leads; if nobody has one, the player on the dealer’s left. After that the durak deals, and the player on their left leads. After a draw, whoever led first deals.",
  "rules.bout": "Attack and defence",
  "rules.bout.text":
    "The attacker plays a card, or several of one rank, at the player on their left. The defender covers each with a higher card of its suit, or with a trump. Only a higher trump covers a trump.",
  "rules.example":
    "Hearts are trumps: a higher club covers the seven, and even a low heart covers the ace.",
  "rules.throw": "Throwing in",
  "rules.throw.text":
    "Once everything is covered, the others may add cards of any rank already on the table. A bout holds six attacks at most, and never more than the defender had cards. Press Done if you would rather add nothing.",
  "rules.end": "Beaten or taken",
  "rules.end.text":
    "Cover everything, and the cards are discarded and you lead next. Or take them all, with whatever the others add, and miss your lead. Everyone then draws back up to six. When the talon is empty, playing your last card gets you out.",
  "rules.transfer": "Transfer",
  "rules.transfer.text":
    "In this variant a defender who has not yet covered anything may add a card of the same rank. The whole attack then moves on to the next player, if they hold enough cards to answer it.",
  "rules.draw": "Draws",
  "rules.draw.text":
    "If the last players run out of cards in the same bout, nobody is the durak. A hand is also drawn after sixty bouts in a row are taken with no card drawn and nobody going out.",
  "rules.penalties": "Penalties",
  "rules.penalties.text":
    "A match is a single hand, or is played to a number of penalties. The durak of each hand gets one, and resigning makes you the durak; a draw gives none. The match ends when someone reaches that number, and those with the fewest penalties win.",
  "rules.house": "House rules",
  "rules.house.text":
    "Choose these on the front page, most of them under More rules. A table’s menu lists the ones that are on.",
  "rules.teams": "Two against two",
  "rules.teams.text":
    "Partners sit in alternate seats, and six players make three against three. You attack and throw in only at the other team, and do not see your partner’s cards. When someone is out, the next partner on their left attacks and defends in their place. Going out first is not yet a win: the team that is left holding cards loses, all of it, and so does the team of anyone who resigns.",
  "rules.open": "Throwing in all at once",
  "rules.open.text":
    "The attacker has first call. Once they have said Done, or have no cards, the others need not take turns: whoever is quickest throws in, even while the defender is thinking. Each time everything is covered, or the defender takes, all decide together, on one clock. A card that comes too late stays in your hand. With In turn, each is asked in order, clockwise from the attacker.",
  "rules.neighbours": "Neighbours throw in",
  "rules.neighbours.text":
    "Only the two players on either side of the defender may throw in. It is not played in teams.",
  "rules.opening_limit": "First bout of five",
  "rules.opening_limit.text":
    "Until an attack has been beaten off, a bout holds five attacks at most. A bout that is taken does not count.",
  "rules.opening_transfer": "No transfer in the first bout",
  "rules.opening_transfer.text":
    "The first defender of a hand must beat or take. From the second bout on, transfers are as usual.",
  "rules.show_trump": "Transfer by showing a trump",
  "rules.show_trump.text":
    "If you could transfer with a trump, you may just show it and keep it. The attack moves on with no card added, and everyone knows that you hold that trump. A bout allows one showing; the card can still be played afterwards.",
  "rules.deck": "24, 36 or 52 cards",
  "rules.deck.text":
    "The usual deck runs from six to ace. The short one starts at nine and serves up to four players; the full one starts at two. If the deal leaves no talon, the dealer’s last card names the trumps.",
  "rules.next_leader": "Lead at the durak",
  "rules.next_leader.text":
    "In a match of several hands, the player on the durak’s right leads the next one, so the durak defends first.",
  "rules.keys": "With a keyboard",
  "rules.keys.text":
    "Tab moves between the table, your hand and the buttons. The left and right arrows move along your cards, and Space or Enter plays one, or picks it if there is more to choose.",
};
