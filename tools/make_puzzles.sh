#!/usr/bin/env bash
# Makes the sets in data/puzzles anew. Usage: make_puzzles.sh PATH/TO/panelfall-cli
set -euo pipefail
cli=$1
folder=$(dirname "$0")/../data/puzzles
number=0

# make_set FILE NAME OPTION...
make_set() {
    number=$((number + 1))
    local text
    text=$("$cli" generate --seed $((number * 1000)) --name "$2" "${@:3}")
    echo "$text" >"$folder/$(printf %02d $number)-$1.json"
}

make_set first-swaps "First swaps" --length 1 --blocks 7
make_set two-steps "Two steps" --length 2 --blocks 9
make_set dominoes "Dominoes" --type chain --length 1 --blocks 18 --chain 3
make_set stepping-stones "Stepping stones" --length 2 --blocks 8 --stones 6
make_set rubble "Rubble" --type clear --length 2 --blocks 16
make_set threes-company "Three's company" --length 3 --blocks 11
make_set fuses "Fuses" --type chain --length 2 --blocks 15 --chain 3
make_set rock-garden "Rock garden" --length 3 --blocks 11 --stones 9
make_set landslides "Landslides" --length 2 --blocks 30
make_set four-corners "Four corners" --length 4 --blocks 15
make_set demolition "Demolition" --type clear --length 4 --blocks 24 --stones 2
make_set fireworks "Fireworks" --type chain --length 3 --blocks 24 --chain 6
make_set high-five "High five" --length 5 --blocks 18
make_set clockwork "Clockwork" --type chain --length 5 --blocks 15 --stones 4 --chain 3
make_set summit "Summit" --length 6 --blocks 24
