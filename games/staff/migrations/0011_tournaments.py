from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0010_flags"),
    ]

    operations = [
        migrations.AddField(
            model_name="action",
            name="tournament_id",
            field=models.UUIDField(null=True),
        ),
        migrations.AlterField(
            model_name="action",
            name="kind",
            field=models.CharField(
                choices=[
                    ("close_room", "Closed a room"),
                    ("abandon_match", "Abandoned a match"),
                    ("remove_player", "Removed a player"),
                    ("replace_invite", "Replaced an invite"),
                    ("reset_name", "Reset a name"),
                    ("ban", "Banned a player"),
                    ("lift_ban", "Lifted a ban"),
                    ("unrank", "Took a player off the leaderboards"),
                    ("rank_again", "Put a player back on the leaderboards"),
                    ("void", "Voided a match"),
                    ("resolve", "Resolved a report"),
                    ("dismiss", "Dismissed a report"),
                    ("resolve_flag", "Resolved a flag"),
                    ("dismiss_flag", "Dismissed a flag"),
                    ("forbid_word", "Forbade a word"),
                    ("allow_word", "Allowed a word again"),
                    ("erase", "Erased a player"),
                    ("export", "Exported a player's data"),
                    ("create_key", "Made a service key"),
                    ("revoke_key", "Revoked a service key"),
                    ("skip_event", "Skipped a webhook event"),
                    ("load_words", "Loaded the starter list"),
                    ("add_queue", "Added a queue"),
                    ("change_queue", "Changed a queue"),
                    ("retire_queue", "Retired a queue"),
                    ("restore_queue", "Brought a queue back"),
                    ("schedule", "Scheduled a tournament"),
                    ("cancel", "Cancelled a tournament"),
                    ("stop_series", "Stopped a series of tournaments"),
                    ("disqualify", "Removed a player from a tournament"),
                    ("reinstate", "Put a player back in a tournament"),
                    ("set_notice", "Set the notice"),
                    ("clear_notice", "Took the notice down"),
                    ("maintenance_on", "Started maintenance"),
                    ("maintenance_off", "Ended maintenance"),
                    ("add_factor", "Set up a second factor"),
                    ("remove_factor", "Removed a second factor"),
                ],
                max_length=16,
            ),
        ),
    ]
