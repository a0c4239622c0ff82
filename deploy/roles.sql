-- Run once with psql, as a superuser, with OWNER_PASSWORD and APP_PASSWORD in the environment.
-- durak_owner migrates. durak_app serves, with only the rights that grants.sql gives it.
\set ON_ERROR_STOP on
\getenv owner_password OWNER_PASSWORD
\getenv app_password APP_PASSWORD

CREATE ROLE durak_owner LOGIN PASSWORD :'owner_password';
CREATE ROLE durak_app LOGIN PASSWORD :'app_password';

CREATE DATABASE durak OWNER durak_owner;
REVOKE ALL ON DATABASE durak FROM PUBLIC;
GRANT CONNECT ON DATABASE durak TO durak_app;
