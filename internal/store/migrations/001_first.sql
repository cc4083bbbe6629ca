-- One schema for both engines. migrate.go fills in the few {{words}} that they spell differently.
-- Times are Unix milliseconds.

CREATE TABLE accounts (
    id           {{id}},
    name         TEXT NOT NULL,
    name_key     TEXT UNIQUE,               -- the name as it is compared; NULL for a guest
    guest        BOOLEAN NOT NULL,
    named        BOOLEAN NOT NULL,          -- the player chose the name
    bankroll     BIGINT NOT NULL DEFAULT 0 CHECK (bankroll >= 0),
    bot_money    BOOLEAN NOT NULL DEFAULT FALSE,
    fresh_starts BIGINT NOT NULL DEFAULT 0,
    code_hash    TEXT UNIQUE,
    settings     TEXT NOT NULL DEFAULT '{}',
    watchable    BOOLEAN NOT NULL DEFAULT TRUE,
    muted        BOOLEAN NOT NULL DEFAULT FALSE,
    streak       BIGINT NOT NULL DEFAULT 0,
    streak_day   TEXT NOT NULL DEFAULT '',
    kicked_at    BIGINT NOT NULL DEFAULT 0,
    created_at   BIGINT NOT NULL,
    seen_at      BIGINT NOT NULL
);
CREATE INDEX accounts_by_visit ON accounts (seen_at);

CREATE TABLE account_keys (
    fingerprint TEXT PRIMARY KEY,
    account_id  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    added_at    BIGINT NOT NULL
){{clustered}};
CREATE INDEX account_keys_by_account ON account_keys (account_id);

CREATE TABLE ledger (
    id         {{id}},
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    amount     BIGINT NOT NULL,
    balance    BIGINT NOT NULL,
    reason     TEXT NOT NULL,
    match_id   TEXT,                        -- no foreign key: money outlives a match's log
    at         BIGINT NOT NULL
);
CREATE INDEX ledger_by_account ON ledger (account_id, id);

CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    setup      TEXT NOT NULL,
    seed       {{bytes}} NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('waiting', 'running', 'over')),
    seq        BIGINT NOT NULL DEFAULT 0,   -- rises with each move, and with each change of a waiting table
    day        TEXT,                        -- of a daily
    code       TEXT UNIQUE,                 -- of a table; NULL for a solo match
    listed     BOOLEAN NOT NULL DEFAULT FALSE,
    rematch_of TEXT UNIQUE,
    elapsed    BIGINT NOT NULL DEFAULT 0,   -- match time at the last write
    origin     BIGINT NOT NULL DEFAULT 0,   -- arcade time at which a table's clock began
    due        BIGINT,                      -- arcade time of a table's next deadline
    progress   TEXT NOT NULL DEFAULT '{}',
    result     TEXT NOT NULL DEFAULT 'null',
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX matches_by_age ON matches (status, created_at); -- not updated_at, or every move would write a page of it
CREATE INDEX matches_by_deadline ON matches (due) WHERE due IS NOT NULL;

-- One row for each seat that a person may take.
CREATE TABLE seats (
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat       BIGINT NOT NULL,
    account_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    state      TEXT NOT NULL CHECK (state IN ('free', 'invited', 'taken', 'unseen', 'done')),
    slot       TEXT,                        -- while open; an account has one match in each slot
    bot        BOOLEAN NOT NULL DEFAULT FALSE,
    to_move    BOOLEAN NOT NULL DEFAULT FALSE,
    earned     TEXT NOT NULL DEFAULT 'null',
    at         BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
){{clustered}};
CREATE UNIQUE INDEX seats_one_per_slot ON seats (account_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX seats_by_account ON seats (account_id, state, at);

CREATE TABLE moves (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq      BIGINT NOT NULL,
    seat     BIGINT NOT NULL,
    move     TEXT NOT NULL,
    at       BIGINT NOT NULL,               -- match time
    PRIMARY KEY (match_id, seq)
){{clustered}};

-- A player's line on a board. The key is also what lets only one daily count.
CREATE TABLE scores (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board      TEXT NOT NULL,
    bot        BOOLEAN NOT NULL,
    listed     BOOLEAN NOT NULL,            -- not a guest's, nor from a private pack
    score      BIGINT NOT NULL,
    sort       BIGINT NOT NULL,             -- the score, negated where higher is better
    tie        BIGINT NOT NULL,
    run        BIGINT NOT NULL,             -- a streak's present length
    match_id   TEXT REFERENCES matches,
    at         BIGINT NOT NULL,
    expires_at BIGINT,                      -- on a board for today or this week
    PRIMARY KEY (account_id, board, bot)
){{clustered}};
CREATE INDEX scores_by_rank ON scores (board, listed, bot, sort, tie, at, account_id);
CREATE INDEX scores_by_match ON scores (match_id);
CREATE INDEX scores_by_expiry ON scores (expires_at) WHERE expires_at IS NOT NULL;

-- What a player has done with a level: 'solved' it, or had it 'counted' or 'counted-bot' on a board.
CREATE TABLE level_marks (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    mark       TEXT NOT NULL,
    level      TEXT NOT NULL,
    PRIMARY KEY (account_id, game, mark, level)
){{clustered}};

CREATE TABLE packs (
    id       {{id}},
    owner_id BIGINT REFERENCES accounts ON DELETE CASCADE, -- NULL once published
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    items    BIGINT NOT NULL,
    bytes    BIGINT NOT NULL,
    data     TEXT NOT NULL
);
CREATE UNIQUE INDEX packs_by_owner ON packs (owner_id, game, name);
CREATE UNIQUE INDEX packs_published ON packs (game, name) WHERE owner_id IS NULL;

CREATE TABLE dailies (
    game  TEXT NOT NULL,
    mode  TEXT NOT NULL,
    day   TEXT NOT NULL,
    seed  {{bytes}} NOT NULL,
    setup TEXT NOT NULL,
    PRIMARY KEY (game, mode, day)
);

CREATE TABLE posts (
    id         {{id}},
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    game       TEXT NOT NULL,
    board      TEXT NOT NULL,
    score      BIGINT NOT NULL,
    text       TEXT NOT NULL,
    at         BIGINT NOT NULL
);
CREATE INDEX posts_by_kind ON posts (kind, id);
CREATE INDEX posts_by_account ON posts (account_id);

CREATE TABLE bans (
    id         {{id}},
    account_id BIGINT UNIQUE REFERENCES accounts ON DELETE CASCADE,
    network    TEXT UNIQUE,
    reason     TEXT NOT NULL,
    at         BIGINT NOT NULL,
    CHECK ((account_id IS NULL) <> (network IS NULL))
);

CREATE TABLE audit (
    id     {{id}},
    admin  TEXT NOT NULL,
    action TEXT NOT NULL,
    at     BIGINT NOT NULL
);

CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- Arcade time is the wall clock less the time that no server was up.
CREATE TABLE clock (
    id    BIGINT PRIMARY KEY CHECK (id = 1),
    lease BIGINT NOT NULL,                  -- the wall time up to which some server vouches for the clock
    lost  BIGINT NOT NULL
);
INSERT INTO clock VALUES (1, 0, 0);

CREATE TABLE servers (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);

-- Who is connected (no match), and who has which match open.
CREATE TABLE presence (
    server_id  TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    id         BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    address    TEXT NOT NULL,
    match_id   TEXT,
    watching   BOOLEAN NOT NULL,
    since      BIGINT NOT NULL,
    PRIMARY KEY (server_id, id)
){{clustered}};
CREATE INDEX presence_by_account ON presence (account_id);
CREATE INDEX presence_by_match ON presence (match_id) WHERE match_id IS NOT NULL;
