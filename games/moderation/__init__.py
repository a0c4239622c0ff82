"""Reports, blocks, bans, and the admin where moderators deal with them."""
