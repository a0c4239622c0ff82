"""Finding an account for the person who asks, and exporting or erasing it."""
