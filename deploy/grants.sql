-- Run with psql, as durak_owner, after every `durak migrate`.
\set ON_ERROR_STOP on
BEGIN;

GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO durak_app;
GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO durak_app;
REVOKE INSERT, UPDATE, DELETE ON django_migrations FROM durak_app;

-- What a trigger refuses outright, the role has no right to try: that covers the log of moves and
-- the moderators' trail. It owns no table, so it cannot drop a trigger either.
SELECT format('REVOKE %s ON %s FROM durak_app', refused[1], tgrelid::regclass)
FROM pg_trigger, regexp_match(tgname, '_no_(update|delete)$') AS refused
WHERE refused IS NOT NULL AND tgfoid = 'refuse_change'::regproc
\gexec

COMMIT;
