/* The C API of sweepkit, in C99. docs/c-api.md shows how to use it.
 *
 * Errors. A function that can fail returns a sweepkit_status. If that is not SWEEPKIT_OK and
 * `error` is not NULL, `*error` is a new error, and otherwise it is NULL. A handle that was to be
 * made is then NULL too. No other pointer may be NULL unless its comment says so.
 *
 * Ownership. A handle that comes through a `T**` is the caller's, to be given to that type's
 * `_free`, which also takes NULL. What comes as a `const` pointer is lent by a handle, and lasts as
 * long as that does. sweepkit keeps no pointer that it is given.
 *
 * Arrays have a value for each cell, row by row, and `size` counts their values. Rows and columns
 * count from 0. Text is UTF-8, and ends with a NUL.
 *
 * Threads may call side by side. A handle that one of them changes is for that thread alone.
 */
#ifndef SWEEPKIT_H
#define SWEEPKIT_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this is C. */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SWEEPKIT_EXPORTING)
#define SWEEPKIT_API __declspec(dllexport)
#else
#define SWEEPKIT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* "MAJOR.MINOR.PATCH". It lasts for ever. */
SWEEPKIT_API const char* sweepkit_version(void);

/* Errors */

typedef int32_t sweepkit_status;
enum {
    SWEEPKIT_OK = 0,
    SWEEPKIT_WRONG_CALL = 1, /* A null pointer, a wrong size, or an unknown name or constant. */
    SWEEPKIT_FAILED = 2,     /* Bad input, or a request that cannot be met. */
    SWEEPKIT_PAST_LIMIT = 3, /* It would take more time or memory than a search is allowed. */
    SWEEPKIT_CANCELLED = 4,
    SWEEPKIT_OUT_OF_MEMORY = 5
};

typedef struct sweepkit_error sweepkit_error;

enum { SWEEPKIT_ENGLISH = 0, SWEEPKIT_CHINESE = 1 };

/* The place and the cause. For NULL or an unknown language it is empty. */
SWEEPKIT_API const char* sweepkit_error_message(const sweepkit_error* error, int32_t language);
/* Such as "row-length", with one meaning in every release. For NULL it is empty. */
SWEEPKIT_API const char* sweepkit_error_code(const sweepkit_error* error);
SWEEPKIT_API void sweepkit_error_free(sweepkit_error* error);

/* Buffers, for text and files */

typedef struct sweepkit_buffer sweepkit_buffer;

/* The bytes have a NUL after them, which the size does not count. NULL is an empty buffer. */
SWEEPKIT_API const char* sweepkit_buffer_data(const sweepkit_buffer* buffer);
SWEEPKIT_API size_t sweepkit_buffer_size(const sweepkit_buffer* buffer);
SWEEPKIT_API void sweepkit_buffer_free(sweepkit_buffer* buffer);

/* Boards */

typedef struct sweepkit_cell {
    int64_t row;
    int64_t col;
} sweepkit_cell;

typedef struct sweepkit_board sweepkit_board;

/* The cells are 1 for a mine and otherwise 0, or are as sweepkit_board_hints() gives them. */
SWEEPKIT_API sweepkit_status sweepkit_board_new(int64_t rows, int64_t cols, const int8_t* cells,
                                                size_t size, sweepkit_board** board,
                                                sweepkit_error** error);
/* From a file's content, in any format that holds one board. */
SWEEPKIT_API sweepkit_status sweepkit_board_read(const void* bytes, size_t size,
                                                 sweepkit_board** board, sweepkit_error** error);
/* `format` is such as "grid", "link" or "mbf". */
SWEEPKIT_API sweepkit_status sweepkit_board_write(const sweepkit_board* board, const char* format,
                                                  sweepkit_buffer** file, sweepkit_error** error);
SWEEPKIT_API void sweepkit_board_free(sweepkit_board* board);

SWEEPKIT_API sweepkit_status sweepkit_board_size(const sweepkit_board* board, int64_t* rows,
                                                 int64_t* cols, int64_t* mines,
                                                 sweepkit_error** error);
/* The mines round each safe cell, and -1 for a mine. */
SWEEPKIT_API sweepkit_status sweepkit_board_hints(const sweepkit_board* board, int8_t* hints,
                                                  size_t size, sweepkit_error** error);
/* The 3BV: the fewest left clicks that clear the board. */
SWEEPKIT_API sweepkit_status sweepkit_board_bbbv(const sweepkit_board* board, int64_t* bbbv,
                                                 sweepkit_error** error);
/* The 3BVs of `count` boards of one size, whose cells follow one another. It uses all cores. */
SWEEPKIT_API sweepkit_status sweepkit_bbbv_batch(int64_t rows, int64_t cols, const int8_t* cells,
                                                 size_t size, int64_t* bbbvs, size_t count,
                                                 sweepkit_error** error);

/* Boards to order */

enum { SWEEPKIT_NO_START = 0, SWEEPKIT_START_SAFE = 1, SWEEPKIT_START_OPENING = 2 };
enum {
    SWEEPKIT_ANY_DIFFICULTY = 0,
    SWEEPKIT_EASY = 1,
    SWEEPKIT_MEDIUM = 2,
    SWEEPKIT_HARD = 3,
    SWEEPKIT_EVIL = 4
};
enum { SWEEPKIT_REJECT = 0, SWEEPKIT_REPAIR = 1, SWEEPKIT_WALK = 2 };

/* Begin with zeros, which ask for nothing. Later releases may add members at the end. */
typedef struct sweepkit_request {
    int64_t rows;
    int64_t cols;
    int64_t mines;
    uint64_t seed; /* It gives the same boards in every release, and in every front end. */
    int64_t index; /* Which of the seed's boards. */
    int64_t least_bbbv;
    int64_t most_bbbv;
    double time_limit; /* In seconds. 0 is a minute, and infinity is no limit. */
    sweepkit_cell start;
    int32_t start_rule; /* With none, a no-guess board has an opening at the centre. */
    int32_t no_guess;
    int32_t difficulty; /* Of a no-guess board. */
    int32_t method;
} sweepkit_request;

/* `request_size` is sizeof(sweepkit_request). */
SWEEPKIT_API sweepkit_status sweepkit_generate(const sweepkit_request* request, size_t request_size,
                                               sweepkit_board** board, sweepkit_error** error);

/* The engine */

typedef struct sweepkit_game sweepkit_game;

enum { SWEEPKIT_LEFT = 0, SWEEPKIT_FLAG = 1, SWEEPKIT_CHORD = 2 };
enum { SWEEPKIT_READY = 0, SWEEPKIT_PLAYING = 1, SWEEPKIT_WON = 2, SWEEPKIT_LOST = 3 };

typedef struct sweepkit_score {
    int64_t status; /* From SWEEPKIT_READY to SWEEPKIT_LOST. */
    int64_t bbbv;
    int64_t solved_bbbv;
    int64_t left; /* Clicks, whether or not they changed anything. */
    int64_t right;
    int64_t chord;
    int64_t ce; /* The effective clicks. */
    int64_t flags;
} sweepkit_score;

/* Without a guess rule the mines stay where they are, so even the first click can lose. */
SWEEPKIT_API sweepkit_status sweepkit_game_new(const sweepkit_board* board, int32_t question_marks,
                                               sweepkit_game** game, sweepkit_error** error);
SWEEPKIT_API void sweepkit_game_free(sweepkit_game* game);

/* `rule` is "chance", "punish", "kaboom", "forgive-forced" or "forgive". It may move the mines, as
 * the seed decides, so a game that is played for real wants a random one. */
SWEEPKIT_API sweepkit_status sweepkit_game_set_guess_rule(sweepkit_game* game, const char* rule,
                                                          uint64_t seed, sweepkit_error** error);
/* What the rule made of the last move: "none", "proved", "chance", "forgiven", "punished" or
 * "too-hard". The text lasts for ever. A recorder's view has its own. */
SWEEPKIT_API sweepkit_status sweepkit_game_ruling(const sweepkit_game* game, const char** ruling,
                                                  sweepkit_error** error);
/* Where the mines are now. */
SWEEPKIT_API sweepkit_status sweepkit_game_board(const sweepkit_game* game, sweepkit_board** board,
                                                 sweepkit_error** error);

/* A click off the board does nothing. Once the game is over, moves are ignored. */
SWEEPKIT_API sweepkit_status sweepkit_game_play(sweepkit_game* game, int32_t action, int64_t row,
                                                int64_t col, sweepkit_error** error);
SWEEPKIT_API sweepkit_status sweepkit_game_score(const sweepkit_game* game, sweepkit_score* score,
                                                 sweepkit_error** error);
/* A character a cell, with no NUL: its hint, '.' for covered, 'F' or '?'. Once the game is over
 * also '*' for a mine, 'X' for one that went off, and 'f' for a wrong flag. */
SWEEPKIT_API sweepkit_status sweepkit_game_cells(const sweepkit_game* game, char* cells,
                                                 size_t size, sweepkit_error** error);

/* Positions: what a player sees */

typedef struct sweepkit_position sweepkit_position;

/* A cell is one of these, or else open with its hint. A flag may be wrong, and a mine is not. A
 * safe cell shows no hint. */
enum { SWEEPKIT_COVERED = -1, SWEEPKIT_FLAGGED = -2, SWEEPKIT_MINE = -3, SWEEPKIT_SAFE = -4 };
enum { SWEEPKIT_UNKNOWN_COUNT = -1 };

SWEEPKIT_API sweepkit_status sweepkit_position_new(int64_t rows, int64_t cols, int64_t mines,
                                                   const int8_t* cells, size_t size,
                                                   sweepkit_position** position,
                                                   sweepkit_error** error);
/* A lost game's is the one before its last move. */
SWEEPKIT_API sweepkit_status sweepkit_game_position(const sweepkit_game* game,
                                                    sweepkit_position** position,
                                                    sweepkit_error** error);
SWEEPKIT_API void sweepkit_position_free(sweepkit_position* position);

/* The exact chance of a mine, which is 0 or 1 only where that is sure. It is NaN for an open cell,
 * and without a mine count for any cell that is not sure. */
SWEEPKIT_API sweepkit_status sweepkit_probabilities(const sweepkit_position* position,
                                                    double* probabilities, size_t size,
                                                    sweepkit_error** error);

/* A hint button: the easiest way to a safe cell */

typedef struct sweepkit_hint sweepkit_hint;

typedef struct sweepkit_step {
    const char* rule; /* "single", "pair", "group" or "count". */
    const char* text;
    const sweepkit_cell* hints; /* The open cells that it rests on. */
    size_t hint_count;
    const sweepkit_cell* safe;
    size_t safe_count;
    const sweepkit_cell* mines;
    size_t mine_count;
} sweepkit_step;

SWEEPKIT_API sweepkit_status sweepkit_next_hint(const sweepkit_position* position, int32_t language,
                                                sweepkit_hint** hint, sweepkit_error** error);
/* The last step has the safe cell. There are none if the player must guess. */
SWEEPKIT_API sweepkit_status sweepkit_hint_steps(const sweepkit_hint* hint,
                                                 const sweepkit_step** steps, size_t* count,
                                                 sweepkit_error** error);
SWEEPKIT_API void sweepkit_hint_free(sweepkit_hint* hint);

/* The recorder: an engine that takes the mouse, and writes replays. See docs/game-authors.md. */

typedef struct sweepkit_recorder sweepkit_recorder;

enum {
    SWEEPKIT_MOVE = 0,
    SWEEPKIT_LEFT_PRESS = 1,
    SWEEPKIT_LEFT_RELEASE = 2,
    SWEEPKIT_RIGHT_PRESS = 3,
    SWEEPKIT_RIGHT_RELEASE = 4,
    SWEEPKIT_MIDDLE_PRESS = 5,
    SWEEPKIT_MIDDLE_RELEASE = 6
};

/* `cell_size` is in pixels, from 1 to 255. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_new(const sweepkit_board* board, int32_t cell_size,
                                                   int32_t question_marks,
                                                   sweepkit_recorder** recorder,
                                                   sweepkit_error** error);
SWEEPKIT_API void sweepkit_recorder_free(sweepkit_recorder* recorder);

/* In pixels from the board's top left corner, at a time on any clock that never steps back. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_step(sweepkit_recorder* recorder, int32_t event,
                                                    int32_t x, int32_t y, int64_t time_ms,
                                                    sweepkit_error** error);
/* The cells that such a step would open itself, so that mines can be laid or moved first. `room`
 * counts the cells that fit, and must be at least 8. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_would_open(const sweepkit_recorder* recorder,
                                                          int32_t event, int32_t x, int32_t y,
                                                          sweepkit_cell* cells, size_t room,
                                                          size_t* count, sweepkit_error** error);
/* Lays or replaces the mines. It fails if other cells would now be open. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_set_board(sweepkit_recorder* recorder,
                                                         const sweepkit_board* board,
                                                         sweepkit_error** error);
/* As for a game. The replay has the rule's mode. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_set_guess_rule(sweepkit_recorder* recorder,
                                                              const char* rule, uint64_t seed,
                                                              sweepkit_error** error);
/* From a JSON object, such as {"player": "Ada", "fair": true}. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_set_facts(sweepkit_recorder* recorder,
                                                         const char* facts, sweepkit_error** error);
SWEEPKIT_API sweepkit_status sweepkit_recorder_abandon(sweepkit_recorder* recorder, int64_t time_ms,
                                                       sweepkit_error** error);
/* Begins another game on the same board. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_reset(sweepkit_recorder* recorder,
                                                     sweepkit_error** error);
/* The game is lent only until the recorder is next changed. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_game(const sweepkit_recorder* recorder,
                                                    const sweepkit_game** game,
                                                    sweepkit_error** error);
/* JSON with `status`, `cells`, `buttons`, `figures` and `ruling`. `withhold` leaves null, until the
 * end, the figures that would tell a player about covered cells. */
SWEEPKIT_API sweepkit_status sweepkit_recorder_view(const sweepkit_recorder* recorder,
                                                    int32_t withhold, sweepkit_buffer** json,
                                                    sweepkit_error** error);
/* `format` is "evf", "evfs" or "rawvf". */
SWEEPKIT_API sweepkit_status sweepkit_recorder_write(const sweepkit_recorder* recorder,
                                                     const char* format, sweepkit_buffer** file,
                                                     sweepkit_error** error);

/* An environment: many games side by side, for an agent that learns. See docs/researchers.md. */

typedef struct sweepkit_environment sweepkit_environment;

enum { SWEEPKIT_REWARD_WIN = 0, SWEEPKIT_REWARD_PROGRESS = 1, SWEEPKIT_REWARD_SAFETY = 2 };

/* Begin with zeros, and set `games`. */
typedef struct sweepkit_environment_options {
    int64_t games;
    int64_t max_steps; /* A game is truncated after so many steps. 0 is one for each cell. */
    int32_t reward;
    int32_t one_hot;      /* An observation is then ten planes: the hints 0 to 8, and covered. */
    int32_t no_autoreset; /* Otherwise the step after a game's last begins its next board. */
    int32_t threads;      /* The most to use. 0 is one a core. */
} sweepkit_environment_options;

/* Where a step writes, game after game. Any array may be NULL, with a size of 0 if it has one. */
typedef struct sweepkit_step_arrays {
    int8_t* observations; /* A hint, or -1 for a covered cell. */
    size_t observations_size;
    int8_t* masks; /* 1 for a covered cell. */
    size_t masks_size;
    double* rewards; /* This and the rest have one value for each game. */
    int8_t* terminated;
    int8_t* truncated;
    int8_t* won;
} sweepkit_step_arrays;

/* Game i plays the boards of the request's seed plus i, from its `index` on. Without a start they
 * begin on a safe 0,0. The search for one board may take a minute, whatever `time_limit` is. */
SWEEPKIT_API sweepkit_status sweepkit_environment_new(const sweepkit_request* request,
                                                      size_t request_size,
                                                      const sweepkit_environment_options* options,
                                                      sweepkit_environment** environment,
                                                      sweepkit_error** error);
SWEEPKIT_API void sweepkit_environment_free(sweepkit_environment* environment);

/* At its next reset, the game begins this seed's first board. */
SWEEPKIT_API sweepkit_status sweepkit_environment_seed(sweepkit_environment* environment,
                                                       int64_t game, uint64_t seed,
                                                       sweepkit_error** error);
/* Begins the next board of each game that is not 0 in `which`, or with NULL and 0 of every game. */
SWEEPKIT_API sweepkit_status sweepkit_environment_reset(sweepkit_environment* environment,
                                                        const int8_t* which, size_t count,
                                                        const sweepkit_step_arrays* arrays,
                                                        sweepkit_error** error);
/* Each game's action opens the cell row * cols + col. A wrong call changes no game. */
SWEEPKIT_API sweepkit_status sweepkit_environment_step(sweepkit_environment* environment,
                                                       const int64_t* actions, size_t count,
                                                       const sweepkit_step_arrays* arrays,
                                                       sweepkit_error** error);

/* Everything else: any command of the program */

/* Hears how far long work has come, on the calling thread. `total` is 0 where it is not known.
 * Returning 0 ends the work. */
typedef int32_t (*sweepkit_progress)(void* context, int64_t done, int64_t total);

/* `request` is JSON, such as {"command": "clicks", "inputs": [{"path": "game.avf"}]}. `bytes` is
 * the content of the inputs that give a "size". `reply` is JSON too, and `output` what the command
 * writes, such as a picture. `bytes`, `progress`, `context` and `output` may be NULL. */
SWEEPKIT_API sweepkit_status sweepkit_call(const char* request, const void* bytes, size_t size,
                                           sweepkit_progress progress, void* context,
                                           sweepkit_buffer** reply, sweepkit_buffer** output,
                                           sweepkit_error** error);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */

#endif
