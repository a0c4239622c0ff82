"""Looking at matches: history, statistics, replays, shares, hints, analysis, records and audits."""
