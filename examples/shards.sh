#!/usr/bin/env bash
# Fills a bank in shards with GNU parallel, which starts again any shard that fails or is killed.
#
#   examples/shards.sh stock.bank 16 kakuro --size 8x8 --count 1000000 --seed 7
#
# For several machines that share a folder with working locks:
# PARALLEL="--sshloginfile hosts.txt --workdir ."
set -euo pipefail
bank=$1 shards=$2
shift 2
sumsmith=${SUMSMITH:-sumsmith}

seq "$shards" | parallel --quote --retries 3 \
    "$sumsmith" bank fill "$bank.shard{}" "$@" --shard "{}/$shards" --threads 1
for shard in $(seq "$shards"); do
    "$sumsmith" bank merge "$bank" "$bank.shard$shard"
done
# Two shards can make the same puzzle. This makes up for those.
"$sumsmith" bank fill "$bank" "$@"
