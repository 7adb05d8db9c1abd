#!/usr/bin/env bash
# shards.sh as a Slurm job array. A task that is requeued goes on where it stopped.
#
#   job=$(sbatch --parsable examples/shards.slurm)
#   sbatch --array=1 --dependency=afterok:$job examples/shards.slurm merge
#
# A shared file system may grant no locks, so banks are opened only on the node's own disk, which
# TMPDIR must name, and are copied whole.
#
#SBATCH --array=1-16
#SBATCH --cpus-per-task=4
#SBATCH --requeue
set -euo pipefail
shards=${SHARDS:-16}
job=(kakuro --size 8x8 --count "${COUNT:-1000000}" --seed 7 --threads "$SLURM_CPUS_PER_TASK")
if [ "${1:-}" = merge ]; then shared=stock.bank; else shared=stock.bank.shard$SLURM_ARRAY_TASK_ID; fi

node=$(mktemp -d)
trap 'rm -r "$node"' EXIT
if [ -e "$shared" ]; then cp "$shared" "$node/bank"; fi

save() {
    # Opening the bank undoes a change that a kill cut short.
    sumsmith bank stats "$node/bank" >/dev/null
    cp "$node/bank" "$shared.part" && sync "$shared.part" && mv "$shared.part" "$shared"
}
trap 'save; rm -r "$node"' EXIT
# Slurm signals every process of a task. The shell waits for sumsmith to end, and then saves.
trap 'exit 143' TERM

if [ "${1:-}" = merge ]; then
    for shard in $(seq "$shards"); do
        cp "stock.bank.shard$shard" "$node/shard"
        sumsmith bank merge "$node/bank" "$node/shard"
    done
    sumsmith bank fill "$node/bank" "${job[@]}"
else
    sumsmith bank fill "$node/bank" "${job[@]}" --shard "$SLURM_ARRAY_TASK_ID/$shards"
fi
