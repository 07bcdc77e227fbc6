# shellcheck shell=sh

# Runs a command, and prints its costs. For a peer, also how many times longer it took than ours.
# The command's output is left in the file `output`. Of $runs runs the fastest counts, and the
# folder $fresh is removed before each.
measure() {
  name=$1
  shift
  for _ in $(seq "${runs:-1}"); do
    [ -z "${fresh:-}" ] || rm -rf "$fresh"
    env time -o costs -f '%e %U %S %M' "$@" >output 2>messages || { cat messages >&2 && exit 1; }
    cat costs
  done >all_costs
  sort -n all_costs | head -n 1 >costs
  case $name in xppi*) read -r ours _ <costs ;; esac
  awk -v name="$name" -v ours="$ours" '{
    printf "%-44s wall %7.2f s   CPU %7.2f s   peak %5d MB", name, $1, $2 + $3, $4 / 1024
    print name ~ /^xppi/ ? "" : sprintf("   %5.2f×", $1 / ours) }' costs
}
