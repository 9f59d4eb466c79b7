#!/bin/sh
#SBATCH --job-name=biotope
#
# A biotope sweep as a Slurm job array, in which each task makes one shard:
#
#     sbatch --array=1-20 --cpus-per-task=4 sweep.sbatch WORLD --out DIR [OPTION...]
#
# Whatever their numbers, the tasks of an array share out all the runs that are missing. So if some
# ran out of time, submit the same array again, or a smaller one such as --array=2,5,9. When the
# array has ended, "biotope sweep" with the same arguments merges the shards, and so does this
# script without --array. Set BIOTOPE if the program is not on the nodes' PATH.
set -eu

# Slurm does not tell a task its place in a list such as 2,5,9. So each task claims the first free
# shard with a symbolic link beside the job's output files, which a requeued task finds again.
claim_shard() {
    claims=slurm-${SLURM_ARRAY_JOB_ID:-array}.shards
    mkdir -p "$claims"
    for shard in $(seq "$SLURM_ARRAY_TASK_COUNT"); do
        ln -s "task-$task" "$claims/$shard" 2>/dev/null || true
        [ "$(readlink "$claims/$shard")" != "task-$task" ] || return 0
    done
    echo "$0: cannot claim a shard in $PWD/$claims" >&2
    exit 1
}

task=${SLURM_ARRAY_TASK_ID:-}
if [ -n "$task" ]; then
    first=${SLURM_ARRAY_TASK_MIN:-1}
    step=${SLURM_ARRAY_TASK_STEP:-1}
    last=$((first + (SLURM_ARRAY_TASK_COUNT - 1) * step))
    if [ "${SLURM_ARRAY_TASK_MAX:-$last}" = "$last" ]; then
        shard=$(((task - first) / step + 1))
    else
        claim_shard
    fi
    set -- --shard "$shard/$SLURM_ARRAY_TASK_COUNT" "$@"
fi
# SLURM_CPUS_ON_NODE counts all that the job was given here: with --exclusive, the whole node.
exec "${BIOTOPE:-biotope}" sweep --jobs "${SLURM_CPUS_ON_NODE:-${SLURM_CPUS_PER_TASK:-1}}" "$@"
