// The texts of a replay, its analysis and its sharing.

export default {
  "replay.missing": "There is no such replay. The link may have been revoked.",
  "replay.not_yours":
    "This is not a match that you played. Others’ matches open by a link from “Share this replay”.",
  "replay.too_early": "A hand can be replayed once it has ended.",
  "replay.hands": "Hands",
  "replay.position": "Move",
  "replay.first": "To the start",
  "replay.back": "Step back",
  "replay.next": "Step forward",
  "replay.last": "To the end",
  "replay.play": "Play",
  "replay.pause": "Pause",
  "replay.download": "Download the record",
  "share.title": "Share this replay",
  "share.warning":
    "Anyone with the link can watch this match. Others are named only if they choose to be.",
  "share.name": "Your name",
  "share.show": "Show",
  "share.hide": "Hide",
  "share.create": "Make a link",
  "share.link": "Replay link",
  "share.revoke": "Revoke the link",
  "share.saving": "Your change is not saved yet. Still trying…",
  "analysis.title": "Analysis",
  "analysis.hand": "Hand to analyse",
  "analysis.working": "Analysing this hand…",
  "analysis.clean": "No costly moves were found in this hand.",
  "analysis.found": "These moves cost the most. Pick one to see it on the table.",
  "analysis.chance": "Chance of not being the durak: {played}%.",
  "analysis.team_chance": "Your team’s chance of not losing: {played}%.",
  "analysis.better": "Better: {move} ({best}% instead of {played}%).",
  "analysis.threw": "This gave the hand away. Better: {move}.",
  "analysis.better.close": "Better: {move}, though your chance stays about the same ({played}%).",
  "analysis.team_better.close":
    "Better: {move}, though your team’s chance stays about the same ({played}%).",
  "analysis.team_better": "Better: {move} (your team’s chance: {best}% instead of {played}%).",
  "analysis.team_threw": "This gave your team’s hand away. Better: {move}.",
  "analysis.note":
    "Percentages are Master’s estimate of not being the durak against this opposition, if you play on well, from what you could know then.",
  "analysis.team_note":
    "Percentages are Master’s estimate of your team’s not losing against these opponents, if you play on well, from what you could know then.",
  "analysis.omitted": "Earlier moves left out: {n}.",
};
