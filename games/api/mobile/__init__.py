"""What a shipped app needs beyond play: accounts, devices, statistics, configuration."""
