-- Run with psql, with OWNER_PASSWORD and APP_PASSWORD in the environment, as a role that can create
-- roles and databases. Running it again sets those passwords, and makes only what is missing.
-- durak_owner migrates. durak_app serves, with only the rights that grants.sql gives it.
\set ON_ERROR_STOP on
\set owner_password ''
\set app_password ''
\getenv owner_password OWNER_PASSWORD
\getenv app_password APP_PASSWORD

SELECT '' IN (:'owner_password', :'app_password') AS lacking \gset
\if :lacking
    DO $$ BEGIN RAISE 'Set OWNER_PASSWORD and APP_PASSWORD.'; END $$;
\endif

SELECT format('CREATE ROLE %I', name) FROM unnest(ARRAY['durak_owner', 'durak_app']) AS name
WHERE to_regrole(name) IS NULL
\gexec
ALTER ROLE durak_owner LOGIN PASSWORD :'owner_password';
ALTER ROLE durak_app LOGIN PASSWORD :'app_password';

-- Unless it is a superuser, only a member of a role can give it a database.
GRANT durak_owner TO CURRENT_USER;
SELECT 'CREATE DATABASE durak OWNER durak_owner'
WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = 'durak')
\gexec

SET ROLE durak_owner;
REVOKE ALL ON DATABASE durak FROM PUBLIC;
GRANT CONNECT ON DATABASE durak TO durak_app;
