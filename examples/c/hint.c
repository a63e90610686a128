/* Makes a no-guess board, opens its start, and asks for a hint.
 *   cc hint.c $(pkg-config --cflags --libs sweepkit)
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <sweepkit.h>

static sweepkit_error* error;

static void check(sweepkit_status status) {
    if (status == SWEEPKIT_OK) return;
    (void)fprintf(stderr, "%s\n", sweepkit_error_message(error, SWEEPKIT_ENGLISH));
    exit(EXIT_FAILURE);
}

int main(void) {
    const sweepkit_request request = {.rows = 16,
                                      .cols = 30,
                                      .mines = 99,
                                      .seed = 1,
                                      .start = {8, 15},
                                      .start_rule = SWEEPKIT_START_OPENING,
                                      .no_guess = 1};
    sweepkit_board* board = NULL;
    int64_t bbbv = 0;
    check(sweepkit_generate(&request, sizeof request, &board, &error));
    check(sweepkit_board_bbbv(board, &bbbv, &error));
    printf("3BV %" PRId64 "\n", bbbv);

    sweepkit_game* game = NULL;
    check(sweepkit_game_new(board, 0, &game, &error));
    check(sweepkit_game_play(game, SWEEPKIT_LEFT, request.start.row, request.start.col, &error));

    sweepkit_position* position = NULL;
    sweepkit_hint* hint = NULL;
    const sweepkit_step* steps = NULL;
    size_t count = 0;
    check(sweepkit_game_position(game, &position, &error));
    check(sweepkit_next_hint(position, SWEEPKIT_ENGLISH, &hint, &error));
    check(sweepkit_hint_steps(hint, &steps, &count, &error));
    for (size_t i = 0; i < count; ++i) puts(steps[i].text);

    sweepkit_hint_free(hint);
    sweepkit_position_free(position);
    sweepkit_game_free(game);
    sweepkit_board_free(board);
    return EXIT_SUCCESS;
}
