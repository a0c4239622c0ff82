"""Friends, blocks, invitations, the inbox and push."""
