package bench

import (
	"context"
	"crypto/ed25519"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade.host/arcade/internal/store"
	"arcade.host/arcade/keys"
)

// keyedPlayers is how many players, at most, have a key that can sign. The others only fill the tables.
const keyedPlayers = crowdSize

// playerKey is the key of a player, counted from 0. These keys are no secret, and open only a run's own database.
func playerKey(player int) (ssh.Signer, error) {
	seed := binary.BigEndian.AppendUint64(make([]byte, ed25519.SeedSize-8), uint64(player))
	return ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed))
}

func playerName(player int) string { return fmt.Sprintf("p%d", player+1) }

// population is bulk SQL, since playing a million matches would take an hour. Every player
// is on six boards, at a rank that has nothing to do with their number.
const population = `
PRAGMA synchronous = OFF;
PRAGMA journal_mode = OFF;
PRAGMA cache_size = -500000;
BEGIN;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :players)
INSERT INTO accounts (id, name, name_key, guest, named, bankroll, created_at, seen_at)
SELECT i, 'p' || i, 'p' || i, FALSE, TRUE, 10000000 + i * 7919 % 100003, :then, :then FROM n;

INSERT INTO account_keys SELECT 'SHA256:' || hex(randomblob(21)), id, :then FROM accounts WHERE id > :keyed;
INSERT INTO ledger (account_id, amount, balance, reason, at) SELECT id, bankroll, bankroll, 'opening', :then FROM accounts;

INSERT INTO scores (account_id, board, bot, listed, score, sort, tie, run, at)
SELECT id, 'bankroll', FALSE, TRUE, bankroll, -bankroll, 0, 0, :then FROM accounts;
INSERT INTO scores (account_id, board, bot, listed, score, sort, tie, run, at)
SELECT id, column1, FALSE, TRUE, 1 + id * 7919 % column2, -1 - id * 7919 % column2, 0, 0, :then FROM accounts,
(VALUES ('inbetween/best-deck', 90001), ('dance/classic', 5003), ('bingo/wins', 307), ('bingo/streak', 13), ('pushpush/solved', 59));

WITH RECURSIVE n(i) AS (SELECT 0 WHERE :matches > 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < :matches)
INSERT INTO matches (id, game, setup, seed, status, created_at, updated_at)
SELECT printf('%08d', i), 'dance', '{"rules":1,"mode":"classic","seats":[""]}', zeroblob(32), 'over', :then, :then FROM n;
INSERT INTO seats (match_id, seat, account_id, state, at) SELECT id, 0, 1 + (rowid - 1) * :players / :matches, 'done', :then FROM matches;
COMMIT;`

// populate makes a database in which every player has a name, money and scores.
func populate(ctx context.Context, file string, players, matches int) (err error) {
	schema, err := store.Open(store.Config{File: file, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	if err := schema.Close(); err != nil {
		return err
	}
	db, err := sql.Open("sqlite", file)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.SetMaxOpenConns(1) // the pragmas belong to a connection

	keyed, then := min(players, keyedPlayers), time.Now().AddDate(0, 0, -7).UnixMilli()
	if _, err := db.ExecContext(ctx, population,
		sql.Named("players", players), sql.Named("matches", matches), sql.Named("keyed", keyed), sql.Named("then", then)); err != nil {
		return err
	}
	for player := range keyed {
		key, err := playerKey(player)
		if err != nil {
			return err
		}
		if _, err := db.ExecContext(ctx, `INSERT INTO account_keys VALUES (?, ?, ?)`, keys.Fingerprint(key.PublicKey()), player+1, then); err != nil {
			return err
		}
	}
	// Otherwise the server's first sync would pay for all of this.
	_, err = db.ExecContext(ctx, `PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL`)
	return err
}

// countMoves shows that a script really plays.
func countMoves(ctx context.Context, file string) (int64, error) {
	return queryNumber(ctx, file, `SELECT COUNT(*) FROM moves`)
}

// storedBytes is the size of a database without its free pages and its packs.
func storedBytes(ctx context.Context, file string) (int64, error) {
	return queryNumber(ctx, file, `SELECT (page_count - freelist_count) * page_size - (SELECT COALESCE(SUM(OCTET_LENGTH(data)), 0) FROM packs)
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`)
}

// lengthen puts steps up and down before the last move of a Push Push match, since playing so many would be slowed down.
func lengthen(ctx context.Context, file, match string, moves int) error {
	_, err := queryNumber(ctx, file, `
		UPDATE moves SET seq = :moves WHERE match_id = :match;
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < :moves)
		INSERT INTO moves SELECT :match, i, 0, SUBSTR('du', 1 + i % 2, 1), 0 FROM n;
		UPDATE matches SET seq = :moves WHERE id = :match RETURNING seq`, sql.Named("match", match), sql.Named("moves", moves))
	return err
}

func queryNumber(ctx context.Context, file, query string, args ...any) (number int64, err error) {
	db, err := sql.Open("sqlite", file+"?_pragma=busy_timeout(20000)")
	if err != nil {
		return 0, err
	}
	err = db.QueryRowContext(ctx, query, args...).Scan(&number)
	return number, errors.Join(err, db.Close())
}
