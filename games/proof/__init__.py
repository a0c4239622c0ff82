"""The committed deal, the hash chain and the signed record. No Django."""
