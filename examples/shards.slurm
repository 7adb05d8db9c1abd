#!/usr/bin/env bash
# shards.sh as a Slurm job array. A task that is requeued goes on where it stopped.
#
#   job=$(sbatch --parsable examples/shards.slurm)
#   sbatch --array=1 --dependency=afterok:$job examples/shards.slurm merge
#
#SBATCH --array=1-16
#SBATCH --cpus-per-task=4
#SBATCH --requeue
set -euo pipefail
job=(kakuro --size 8x8 --count 1000000 --seed 7 --threads "$SLURM_CPUS_PER_TASK")

if [ "${1:-}" = merge ]; then
    sumsmith bank merge stock.bank stock.bank.shard{1..16}
    sumsmith bank fill stock.bank "${job[@]}"
else
    sumsmith bank fill "stock.bank.shard$SLURM_ARRAY_TASK_ID" "${job[@]}" --shard "$SLURM_ARRAY_TASK_ID/16"
fi
