-- Stars, and what they unlock.

ALTER TABLE accounts ADD COLUMN stars BIGINT NOT NULL DEFAULT 0;     -- the sum of the goals reached by hand
ALTER TABLE accounts ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN color TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN skins TEXT NOT NULL DEFAULT 'null';  -- JSON: a skin's ID for each game
-- Only a game's rules can say which goals an old match reached, so the server works those out later.
ALTER TABLE accounts ADD COLUMN stars_owed BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE accounts SET stars_owed = TRUE WHERE EXISTS (SELECT 1 FROM scores WHERE account_id = accounts.id);
CREATE INDEX accounts_owed_stars ON accounts (id) WHERE stars_owed;

-- A goal that a player has reached. A finished daily is one too, named daily/MODE/DAY.
CREATE TABLE goals (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    goal       TEXT NOT NULL,
    bot        BOOLEAN NOT NULL,
    stars      BIGINT NOT NULL,
    match_id   TEXT NOT NULL,               -- no foreign key: a goal outlives a match's log
    at         BIGINT NOT NULL,
    PRIMARY KEY (account_id, game, goal, bot)
){{clustered}};

ALTER TABLE seats ADD COLUMN recap TEXT NOT NULL DEFAULT 'null';
ALTER TABLE seats ADD COLUMN as_guest BOOLEAN NOT NULL DEFAULT FALSE; -- the player was a guest on sitting down
ALTER TABLE scores ADD COLUMN run_at BIGINT NOT NULL DEFAULT 0;       -- when a streak last grew or ended

-- What happened to a player's records while they were away.
CREATE TABLE notices (
    id         {{id}},
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    by_id      BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board      TEXT NOT NULL,
    score      BIGINT NOT NULL,
    match_id   TEXT NOT NULL,
    at         BIGINT NOT NULL
);
CREATE INDEX notices_by_account ON notices (account_id, id);
CREATE INDEX notices_by_cause ON notices (by_id);

-- Scores to beat, from matches that a CPU played in a person's seat.
ALTER TABLE matches ADD COLUMN house BIGINT NOT NULL DEFAULT 0;       -- that CPU's skill, from 1
CREATE TABLE house_scores (
    board    TEXT NOT NULL,
    skill    BIGINT NOT NULL,
    score    BIGINT NOT NULL,
    tie      BIGINT NOT NULL,
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (board, skill)
){{clustered}};
CREATE INDEX house_scores_by_match ON house_scores (match_id);

-- A match that could not be loaded was ended without a result. Its log never expires.
ALTER TABLE matches ADD COLUMN set_aside BOOLEAN NOT NULL DEFAULT FALSE;
