#!/bin/sh
# A user's script. It runs in its own folder with sweepkit on the PATH, and program.sh.out is what
# the release printed.
set -u
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R stored "$work"
cd "$work" || exit

try() {
    echo "\$ sweepkit $*"
    sweepkit "$@" 2>/dev/null
    echo "status $?"
}

printf '2 3\n1 0 0\n0 0 1\n' >a.txt
printf '...\n\n*..\n' >b.txt
printf '2 3\n1 0 0\n0 ! 1\n' >bad.txt
printf 'F1?1????\n' >position.txt

try 3bv a.txt bad.txt b.txt --threads 2
try 3bv --to kickstart --from grid - <b.txt
try 3bv --to=swea 'https://llamasweeper.com/#/game/board-editor?b=75&m=08080q0'
try 3bv --fast
try hints a.txt b.txt --threads 1
try hints b.txt --to uva --output -
for format in board exercism grid json link link-js link-ptta matrix mbf-hex mine uva; do
    try convert a.txt --to "$format"
done
try convert a.txt --to mbf -o a.bin
try 3bv a.bin
try convert a.txt --to grid -o grid.json
cat grid.json
try show b.txt --board 2 --fields bbbv_percentile
try show a.txt -o a.svg
try show stored/game.evf -o game.png
head -c 4 a.svg
head -c 4 game.png | tail -c 3

for format in table csv jsonl; do
    try stats a.txt stored/*vf* --format "$format" --fields source,format,bbbv,zini --fields won,time_s,cl
done
try stats stored/scaled.rawvf --fields player,path,ioe,guesses --time-limit inf --memory-limit 64.5
try stats stored/game.rawvf --events --fields time_s,action,row,col --format csv | head -n 5
try stats a.txt --fields bbbv -o figures.txt
cat figures.txt
try clicks a.txt stored/game.evf --format jsonl --fields clicks,proved,extra_clicks
try clicks a.txt --to link --time-limit 600
try clicks b.txt --board 2 -o plan.svg --format csv --fields bbbv
head -c 4 plan.svg
try solve position.txt --mines 2 --trust-flags --format table
sweepkit solve position.txt --mines 2 --format json | grep -o '"probabilities":[^"]*'
sweepkit solve stored/game.evf --at 2 --format json | grep -o '"safe":[^"]*'

try generate --level expert --seed 18446744073709551615 --first 3 --count 2e0 --to link
try generate --rows 5 --cols 6 --mines 7 --seed 0 --start '1, 2' --start-rule opening
try generate --level beginner --seed 1 --3bv 20..22 --efficiency 120.5.. --to link
try generate --level classic-beginner --seed 010 --3bv ..9 --time-limit inf --to link
try generate --level intermediate --seed 2 --no-guess --method rejection --to link
try generate --rows 16 --cols 30 --mines 170 --seed 3 --no-guess --method repair --to link
try generate --level classic-beginner --3bv 100..
sweepkit sample --level beginner --seed 3 --first 5 --count 1e3 --format csv | cut -d, -f1-5
sweepkit sample --level expert --seed 3 --count 50 --format json -o plot.svg | grep -o '"histogram":{[^}]*}'
head -c 4 plot.svg
