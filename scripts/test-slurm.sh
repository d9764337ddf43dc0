#!/usr/bin/env bash
# Runs an experiment on a one-machine Slurm cluster that listens on loopback only, kills one task,
# submits again, and compares the scores with a plain run's. Usage: test-slurm.sh PATH-TO-OZET
# Needs Debian's slurmctld, slurmd, slurm-client, munge and iproute2.
set -euo pipefail
ozet=$(realpath "$1")
export PATH=$PATH:/usr/sbin
host=$(hostname -s)
fail() { echo "FAIL: $*" >&2; exit 1; }

# The daemons bind to whatever the host name resolves to.
[[ $(getent ahostsv4 "$host" | awk 'NR == 1 { print $1 }') == 127.* ]] || fail "$host does not resolve to a loopback address"

dir=$(mktemp -d /tmp/ozet-slurm.XXXX) # short, since it holds a socket
chmod 755 "$dir"
cd "$dir"
mkdir state spool
daemons=()
stop() {
	scancel --user "$(id -un)" 2>/dev/null || true
	for pid in "${daemons[@]}"; do kill "$pid" && wait "$pid" || true; done
	rm -rf "$dir"
}
export SLURM_CONF=$dir/slurm.conf
trap stop EXIT

await() {
	for _ in {1..600}; do
		if eval "$1"; then return; fi
		sleep 0.2
	done
	find "$dir" -name "*.log" -exec tail -n 10 {} + >&2
	fail "timed out waiting until: $1"
}

cat >slurm.conf <<CONF
ClusterName=ozet
SlurmctldHost=$host(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthType=auth/munge
AuthInfo=socket=$dir/munge.sock
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/spool
SlurmctldPidFile=$dir/slurmctld.pid
SlurmdPidFile=$dir/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0
NodeName=$host NodeAddr=127.0.0.1 CPUs=2 RealMemory=2000
PartitionName=short Nodes=ALL State=UP
CONF
mungekey --create --keyfile munge.key
munged --foreground --socket "$dir/munge.sock" --key-file "$dir/munge.key" \
	--pid-file "$dir/munge.pid" --seed-file "$dir/munge.seed" >munged.log 2>&1 &
daemons=($!)
await '[[ -S munge.sock ]]'
slurmctld -D >slurmctld.log 2>&1 &
daemons=($! "${daemons[@]}")
slurmd -D >slurmd.log 2>&1 &
daemons=($! "${daemons[@]}")
await '[[ $(sinfo -h -o %t 2>/dev/null) == idle ]]'
if ss -Hltn '( sport = :16817 or sport = :16818 )' | awk '{ print $4 }' | grep -v '^127\.'; then
	fail "a daemon listens beyond loopback"
fi

# The folder's name must stay text in the job script.
mkdir "it's \$(x) here"
cd "it's \$(x) here"
# The second shard runs the second command, which waits for as long as the file "hold" exists.
cat >system.sh <<'SYSTEM'
if [ "$1" = second ]; then
	touch started
	while [ -e hold ]; do sleep 0.1; done
fi
sed -E 's/^\{("id":"[^"]*").*/{\1,"summary":"Bir karar verildi."}/'
SYSTEM
# The program is found through a PATH that the cluster does not pass on.
mkdir bin
cp "$(command -v sh)" bin/own-sh
export PATH=$PWD/bin:$PATH SBATCH_EXPORT=NONE
cat >spec.toml <<'SPEC'
corpus = "sample"
folds = 5
budget.words = 60
[[grid]]
method = "mead"
stemming = ["raw", "root", "prefix"]
threshold = { from = 0.2, to = 0.6, step = 0.1 }
[[grid]]
method = "hybrid"
weighting = ["ahp", "abc"]
[[grid]]
method = "command"
command = [["own-sh", "system.sh", "first"], ["own-sh", "system.sh", "second"]]
SPEC
"$ozet" run spec.toml --out plain >/dev/null
rm started

submit() { "$ozet" run spec.toml --out cluster --slurm --tasks 4 --partition short --time 5 --mem 500M | tee submitted; }
touch hold
submit
array=$(awk '/^job array/ { print $3 }' submitted)
await '[[ -e started ]]'
[[ $(squeue -h -j "${array}_2" -o '%P %l %m') == "short 5:00 500M" ]] || fail "the options did not reach Slurm"
scancel --full --signal KILL "${array}_2"
await '[[ -z $(squeue -h) ]]'
grep 'shard 2 did not finish' cluster/.ozet/slurm/*/merge.log || fail "the merge did not report the killed task"
[[ ! -e cluster/scores.csv ]] || fail "an unfinished run has scores"

rm hold
submit
grep -q 'runs 1 of 4 shards' submitted || fail "more than the killed task was submitted again"
await '[[ -z $(squeue -h) ]]'
cmp plain/scores.csv cluster/scores.csv
echo "ok: the cluster's scores.csv equals the plain run's"
