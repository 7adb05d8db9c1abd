#!/usr/bin/env bash
# Times reprints of a 6x9 book of 10x14 Kakuro with solutions, on one thread, against poppler
# rewriting the same PDF, and prints a Markdown table. Needs GNU time and poppler-utils.
#
#     cargo build --release
#     crates/sumsmith-cli/benches/book.sh [COUNT...]
#
# Preflight is off, since these books are thicker than it allows.
set -euo pipefail

sumsmith="${SUMSMITH:-$(dirname "$0")/../../../target/release/sumsmith}"
repeats="${REPEATS:-3}"
folder="$(mktemp -d)"
trap 'rm -r "$folder"' EXIT
[ $# -gt 0 ] || set -- 1000 10000

# The median run's CPU seconds, user and system together, and its peak megabytes.
measure() {
    : >"$folder/times"
    for _ in $(seq "$repeats"); do
        env time --append --output "$folder/times" --format '%U %S %M' "$@" >/dev/null || return
    done
    awk '{ printf "%.2f | %.0f\n", $1 + $2, $3 / 1024 }' "$folder/times" |
        sort -n | sed -n "$(((repeats + 1) / 2))p"
}

echo '| puzzles | pages | file, MB | ours, s | ours, MB | pdftocairo, s | pdftocairo, MB |'
echo '|--:|--:|--:|--:|--:|--:|--:|'
for count in "$@"; do
    book="$folder/$count"
    cat >"$book.toml" <<TOML
version = 1
title = "Kakuro"
trim = "6x9"
preflight = false
seed = 1

[[section]]
title = "Medium"
family = "kakuro"
size = "10x14"
grade = "medium"
count = $count
per-page = 1
TOML
    # The first run makes the puzzles and the lock, from which the timed runs reprint.
    "$sumsmith" book "$book.toml" >/dev/null
    ours="$(measure "$sumsmith" book "$book.toml" --threads 1)"
    peer="$(measure pdftocairo -pdf "$book.pdf" "$book-cairo.pdf")"
    pages="$(pdfinfo "$book.pdf" | awk '/^Pages:/ { print $2 }')"
    size="$(wc -c <"$book.pdf" | awk '{ printf "%.1f", $1 / 1048576 }')"
    echo "| $count | $pages | $size | $ours | $peer |"
done
