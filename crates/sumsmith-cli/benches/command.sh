#!/usr/bin/env bash
# Times the command's start-up, and each family's batches on one thread and on two. Needs hyperfine.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
sumsmith=${SUMSMITH:-$root/target/release/sumsmith}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

# The least milliseconds of so many runs of a command, by the clock.
best() {
    hyperfine -N --ignore-failure --runs "$1" --style none --export-csv times.csv "$2" 2>/dev/null
    awk -F, 'NR == 2 { printf "%.2f", 1000 * $(NF - 1) }' times.csv
}
figure() { awk "BEGIN { printf \"$1\", $2 }"; }

printf '| start to finish | ms |\n|---|--:|\n'
echo "| \`true\`, which does nothing | $(best 300 true) |"
for words in --version 'nim 3 4 5' 'kakuro solve examples/kakuro.txt'; do
    echo "| \`sumsmith $words\` | $(best 300 "$sumsmith ${words/examples/$root/examples}") |"
done

one="$sumsmith sudoku generate --count 300 --seed 1 --threads 1"
alone=$(best 5 "$one") together=$(best 5 "sh -c '$one & $one; wait'")
printf '\nTwo separate processes do %s times the work of one here, which is the most that two threads could.\n' \
    "$(figure %.2f "2 * $alone / $together")"

printf '\n| family | generate one, ms | two threads are faster by | explain one, ms | two threads are faster by |\n'
echo '|---|--:|--:|--:|--:|'
# Each count takes about a third of a second.
for batch in kakuro:1000 countdown:500 krypto:800 24:400 alphametic:60 sudoku:300 killer:150 calcudoku:700 \
    futoshiki:1500 magic:500 yohaku:500 square:2000 pyramid:15000 crossmath:1500 crossnumber:80 codeword:25 \
    fillin:100 crossword:150 nim:3000 crossing:100 invariant:300 column:40000 roots:3000 factor:20000; do
    family=${batch%:*} count=${batch#*:}
    generate="$sumsmith $family generate --count $count --seed 1 --json"
    $generate >batch.jsonl 2>/dev/null || true
    made=$(wc -l <batch.jsonl)
    for _ in 1 2 3; do cat batch.jsonl; done >thrice.jsonl
    printf '| %s ' "$family"
    for command in "$generate" "$sumsmith $family explain --input thrice.jsonl"; do
        one=$(best 4 "$command --threads 1") two=$(best 4 "$command --threads 2")
        printf '| %s | %s ' "$(figure %.3g "$one / $made")" "$(figure %.2f "$one / $two")"
        made=$((3 * made))
    done
    echo '|'
done
