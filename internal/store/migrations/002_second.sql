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

ALTER TABLE seats ADD COLUMN recap TEXT NOT NULL DEFAULT 'null';      -- JSON: the result's line, and what it earned
ALTER TABLE seats ADD COLUMN as_guest BOOLEAN NOT NULL DEFAULT FALSE; -- the player was a guest on sitting down
ALTER TABLE scores ADD COLUMN run_at BIGINT NOT NULL DEFAULT 0;       -- when a streak last grew or ended

-- What happened to a player's records while they were away.
CREATE TABLE notices (
    id         {{id}},
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    by_id      BIGINT REFERENCES accounts ON DELETE CASCADE,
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

-- Bans, mutes and name locks of players. One row, with no fingerprint, is for the account, and one is for each key
-- that it had, so that neither deleting the account nor moving a key ends the sanction. Hence no foreign key.
CREATE TABLE sanctions (
    account_id  BIGINT NOT NULL,
    kind        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    name        TEXT NOT NULL,              -- the player's, at the time
    reason      TEXT NOT NULL,
    at          BIGINT NOT NULL,
    ends_at     BIGINT,                     -- the servers delete the row then
    PRIMARY KEY (account_id, kind, fingerprint)
){{clustered}};
CREATE INDEX sanctions_by_key ON sanctions (fingerprint, kind);
INSERT INTO sanctions SELECT a.id, 'ban', '', a.name, b.reason, b.at, NULL FROM bans b JOIN accounts a ON a.id = b.account_id;
INSERT INTO sanctions SELECT id, 'mute', '', name, '', seen_at, NULL FROM accounts WHERE muted;
INSERT INTO sanctions SELECT s.account_id, s.kind, k.fingerprint, s.name, s.reason, s.at, NULL
    FROM sanctions s JOIN account_keys k ON k.account_id = s.account_id;
ALTER TABLE accounts DROP COLUMN muted;
DELETE FROM bans WHERE account_id IS NOT NULL; -- which leaves those of networks
ALTER TABLE bans ADD COLUMN ends_at BIGINT;

-- Where a player has lately connected from.
CREATE TABLE addresses (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    address    TEXT NOT NULL,
    seen_at    BIGINT NOT NULL,
    PRIMARY KEY (account_id, address)
){{clustered}};
CREATE INDEX addresses_by_age ON addresses (seen_at);

-- A player's complaint. It copies the name and the chat, which the accused could otherwise delete.
CREATE TABLE reports (
    id         {{id}},
    by_id      BIGINT REFERENCES accounts ON DELETE SET NULL,
    account_id BIGINT NOT NULL,
    name       TEXT NOT NULL,
    chat       TEXT NOT NULL,               -- JSON: the latest lines
    reason     TEXT NOT NULL,
    at         BIGINT NOT NULL
);
CREATE INDEX reports_by_reporter ON reports (by_id);
CREATE INDEX reports_by_age ON reports (at);

-- A one-time code for a members-only arcade. The key that uses it is a member for as long as the row stays.
CREATE TABLE invites (
    id          {{id}},
    code_hash   TEXT NOT NULL UNIQUE,
    note        TEXT NOT NULL,
    expires_at  BIGINT NOT NULL,
    fingerprint TEXT
);
CREATE INDEX invites_by_expiry ON invites (expires_at);

-- The match that set a record. There is no foreign key, since a beaten record's match expires.
ALTER TABLE posts ADD COLUMN match_id TEXT NOT NULL DEFAULT '';
UPDATE posts SET match_id = COALESCE((SELECT MIN(s.match_id) FROM scores s
    WHERE s.account_id = posts.account_id AND s.board = posts.board AND s.score = posts.score AND NOT s.bot), '');

-- The private link at which a browser plays a player's music.
CREATE TABLE speakers (
    account_id BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    token      TEXT NOT NULL UNIQUE,
    delay      BIGINT NOT NULL              -- milliseconds that a frame takes to reach the player's terminal
);

-- The setup without its levels' data, for lists. NULL where the setup is short.
ALTER TABLE matches ADD COLUMN brief TEXT;
-- While a seat is only invited: a hash of where the challenge came from.
ALTER TABLE seats ADD COLUMN invited_from TEXT;

-- Matches whose moves are being deleted, a few at a time.
CREATE TABLE discarded_matches (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE
){{clustered}};

-- The first table of a run of rematches. NULL in that table itself.
ALTER TABLE matches ADD COLUMN series TEXT;
CREATE INDEX matches_by_series ON matches (series) WHERE series IS NOT NULL;

-- A post of the kind 'talk' is said in the room of a series of tables or races. Its match_id names the one at the time.
ALTER TABLE posts ADD COLUMN room TEXT;
ALTER TABLE posts ADD COLUMN phrase TEXT NOT NULL DEFAULT '';         -- the ID of a stock phrase
ALTER TABLE posts ADD COLUMN by_watcher BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX posts_by_room ON posts (room, by_watcher, id) WHERE room IS NOT NULL;

-- A race is solo matches with one setup and seed.
CREATE TABLE races (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    brief      TEXT NOT NULL,               -- the setup without its level's data
    series     TEXT NOT NULL,               -- the first race of its run of rematches
    rematch_of TEXT UNIQUE,
    opened_by  BIGINT NOT NULL,             -- no foreign key: a race outlives whoever opened it
    listed     BOOLEAN NOT NULL,
    version    BIGINT NOT NULL,             -- rises with each change before the start
    starts_at  BIGINT,                      -- arcade time; NULL until everyone is ready
    closes_at  BIGINT,                      -- arcade time; NULL too if there is only one person
    created_at BIGINT NOT NULL,
    seed       {{bytes}} NOT NULL,
    setup      TEXT NOT NULL
);
CREATE INDEX races_by_series ON races (series, created_at);
CREATE INDEX races_by_opener ON races (opened_by, created_at);
CREATE INDEX races_by_age ON races (created_at);
CREATE INDEX races_listed ON races (created_at) WHERE listed;

CREATE TABLE racers (
    race_id      TEXT NOT NULL REFERENCES races ON DELETE CASCADE,
    lane         BIGINT NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('person', 'cpu', 'ghost')),
    account_id   BIGINT REFERENCES accounts ON DELETE SET NULL,
    skill        BIGINT NOT NULL,
    state        TEXT NOT NULL CHECK (state IN ('invited', 'joined', 'ready', 'finished')),
    invited_from TEXT NOT NULL,
    match_id     TEXT NOT NULL,             -- no foreign key: a result outlives a match's log
    bot          BOOLEAN NOT NULL,
    standing     TEXT NOT NULL,             -- JSON: the position at the last write
    took         BIGINT NOT NULL,           -- milliseconds to the finish
    PRIMARY KEY (race_id, lane)
){{clustered}};
CREATE INDEX racers_by_account ON racers (account_id, state);

-- Where a CPU or a ghost stands at each moment of its run.
CREATE TABLE race_tracks (
    race_id TEXT NOT NULL REFERENCES races ON DELETE CASCADE,
    lane    BIGINT NOT NULL,
    points  TEXT NOT NULL,                  -- JSON
    PRIMARY KEY (race_id, lane)
);

ALTER TABLE matches ADD COLUMN race_id TEXT;                          -- no foreign key: a match outlives its race
