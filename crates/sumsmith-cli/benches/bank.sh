#!/usr/bin/env bash
# Fills a bank with 8x8 Kakuro beside generating them alone, and times picking from it. Needs
# hyperfine and GNU time.
#
#   crates/sumsmith-cli/benches/bank.sh [COUNT]
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
sumsmith=${SUMSMITH:-$root/target/release/sumsmith} count=${1:-1000000}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

row() {
    env time --output times --format '%e %U %S %M' "$sumsmith" "${@:2}" --size 8x8 --seed 1 --count "$count" >/dev/null
    awk -v job="$1" '{ printf "| %s | %.0f | %.0f | %.0f |\n", job, $1, $2 + $3, $4 / 1024 }' times
    awk '{ print $2 + $3 }' times >>seconds
}
printf '| %s puzzles | by the clock, s | CPU, s | peak memory, MB |\n|---|--:|--:|--:|\n' "$count"
row 'generate, as JSON' kakuro generate --json
row 'fill a bank, which scores and stores each' bank fill big.bank kakuro

"$sumsmith" bank fill small.bank kakuro --size 8x8 --seed 1 --count 10000 >/dev/null
hyperfine -N --warmup 3 --style none --export-csv picks.csv --parameter-list bank big,small \
    "$sumsmith bank pick {bank}.bank --grade hard --count 100 --seed 1" 2>/dev/null
awk 'NR == 1 { alone = $1 } END { printf "\nFilling costs %.2f times generating, ", $1 / alone }' seconds
echo "and takes $(($(wc -c <big.bank) / count)) bytes a puzzle on disk."
awk -F, 'NR == 2 { big = $2 } END { printf "Picking 100 takes %.1f ms, and %.1f ms from a bank of 10,000.\n", 1000 * big, 1000 * $2 }' picks.csv
