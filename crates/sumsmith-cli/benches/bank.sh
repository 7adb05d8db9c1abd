#!/usr/bin/env bash
# Fills a bank with 8x8 Kakuro, and times storing against the sqlite3 shell and picking against a
# small bank. Needs sqlite3, hyperfine and GNU time.
#
#   cargo build --release && crates/sumsmith-cli/benches/bank.sh [COUNT]
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
sumsmith=${SUMSMITH:-$root/target/release/sumsmith} count=${1:-1000000}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"
timed() { /usr/bin/time -f "$1: %e s, %U+%S s of CPU, %M KB" "${@:2}"; }

# Each run reports the seconds that it spent in transactions as `storing`.
for tenths in 1 9 10; do
    timed "to $tenths tenths" "$sumsmith" bank fill big.bank kakuro --size 8x8 --seed 1 \
        --count $((count * tenths / 10)) --json
done
echo "bytes a puzzle: $(($(wc -c <big.bank) / count))"

sqlite3 -csv big.bank 'SELECT id, kind, score, code, hex(fingerprint), job FROM puzzles' |
    perl -pe 's/,([0-9A-F]{32}),(\d+)\r?$/"," . pack("H*", $1) =~ tr|\x00\x0a\x0d",|vwxyz|r . ",$2,"/e' >rows.csv
sqlite3 shell.db <"$root/crates/sumsmith-bank/src/schema.sql"
timed "sqlite3 .import" sqlite3 shell.db '.import --csv rows.csv puzzles'
sqlite3 shell.db 'SELECT count(*) FROM puzzles'

"$sumsmith" bank fill small.bank kakuro --size 8x8 --seed 1 --count 10000
hyperfine -N --warmup 3 --parameter-list bank small,big \
    "$sumsmith bank pick {bank}.bank --grade hard --count 100 --seed 1"
