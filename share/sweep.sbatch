#!/bin/sh
#SBATCH --job-name=biotope
#
# A biotope sweep as a Slurm job array, a shard a task:
#
#     sbatch --array=1-20 --cpus-per-task=4 sweep.sbatch WORLD --out DIR [OPTION...]
#
# When the array has ended, "biotope sweep" with the same arguments merges the shards; so does this
# script without --array. If tasks ran out of time, submit the whole array again: it makes only the
# runs that are missing. Set BIOTOPE if the program is not on the nodes' PATH.
set -eu

if [ -n "${SLURM_ARRAY_TASK_ID:-}" ]; then
    shard=$(((SLURM_ARRAY_TASK_ID - ${SLURM_ARRAY_TASK_MIN:-1}) / ${SLURM_ARRAY_TASK_STEP:-1} + 1))
    set -- --shard "$shard/$SLURM_ARRAY_TASK_COUNT" "$@"
fi
exec "${BIOTOPE:-biotope}" sweep --jobs "${SLURM_CPUS_PER_TASK:-1}" "$@"
