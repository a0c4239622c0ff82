"""Analysis and audits."""
