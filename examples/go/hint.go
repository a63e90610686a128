// Makes a no-guess board, opens its start, and asks for a hint.
//
//	go run hint.go
package main

// #cgo pkg-config: sweepkit
// #include <sweepkit.h>
import "C"

import (
	"fmt"
	"log"
	"unsafe"
)

func main() {
	var failure *C.sweepkit_error
	check := func(status C.sweepkit_status) {
		if status != C.SWEEPKIT_OK {
			log.Fatal(C.GoString(C.sweepkit_error_message(failure, C.SWEEPKIT_ENGLISH)))
		}
	}

	request := C.sweepkit_request{
		rows: 16, cols: 30, mines: 99, seed: 1, no_guess: 1,
		start: C.sweepkit_cell{row: 8, col: 15}, start_rule: C.SWEEPKIT_START_OPENING,
	}
	var board *C.sweepkit_board
	var bbbv C.int64_t
	check(C.sweepkit_generate(&request, C.sizeof_sweepkit_request, &board, &failure))
	defer C.sweepkit_board_free(board)
	check(C.sweepkit_board_bbbv(board, &bbbv, &failure))
	fmt.Println("3BV", bbbv)

	var game *C.sweepkit_game
	check(C.sweepkit_game_new(board, 0, &game, &failure))
	defer C.sweepkit_game_free(game)
	check(C.sweepkit_game_play(game, C.SWEEPKIT_LEFT, request.start.row, request.start.col, &failure))

	var position *C.sweepkit_position
	check(C.sweepkit_game_position(game, &position, &failure))
	defer C.sweepkit_position_free(position)

	var hint *C.sweepkit_hint
	check(C.sweepkit_next_hint(position, C.SWEEPKIT_ENGLISH, &hint, &failure))
	defer C.sweepkit_hint_free(hint)

	var steps *C.sweepkit_step
	var count C.size_t
	check(C.sweepkit_hint_steps(hint, &steps, &count, &failure))
	for _, step := range unsafe.Slice(steps, count) {
		fmt.Println(C.GoString(step.text))
	}
}
