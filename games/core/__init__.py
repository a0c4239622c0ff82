"""What every subject stands on: the tables, the store, the journal, and telling other processes."""
