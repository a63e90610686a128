//! A C door to the `ms_toollib` crate, so that one harness times both sides.

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};

/// A board in the crate's own form, built before the clock starts.
pub struct PeerBoard(Vec<Vec<i32>>);

/// # Safety
/// `hints` points to `rows * cols` values, -1 for a mine.
#[no_mangle]
pub unsafe extern "C" fn peer_board_new(
    hints: *const i32,
    rows: usize,
    cols: usize,
) -> Box<PeerBoard> {
    let cells = std::slice::from_raw_parts(hints, rows * cols);
    Box::new(PeerBoard(cells.chunks(cols).map(<[i32]>::to_vec).collect()))
}

#[no_mangle]
pub extern "C" fn peer_board_free(_board: Box<PeerBoard>) {}

#[no_mangle]
pub extern "C" fn peer_bbbv(board: &PeerBoard) -> usize {
    ms_toollib::cal_bbbv(&board.0)
}

/// Samples `count` expert boards that are safe at the corner, and returns how many were counted.
#[no_mangle]
pub extern "C" fn peer_sample_expert(count: usize) -> usize {
    ms_toollib::sample_bbbvs_exp(0, 0, count).iter().sum()
}

macro_rules! counts_of {
    ($video:ty, $bytes:expr) => {{
        let mut video = <$video as NewSomeVideo2<Vec<u8>, &str>>::new($bytes.to_vec(), "");
        video.parse().ok()?;
        let game = &mut video.data;
        game.analyse();
        game.set_current_time(1e8);
        Some([
            game.get_bbbv_solved().ok()?,
            game.get_left(),
            game.get_right(),
            game.get_double(),
            game.get_ce().ok()?,
        ])
    }};
}

fn analyse(format: &[u8], bytes: &[u8]) -> Option<[usize; 5]> {
    match format {
        b"avf" => counts_of!(AvfVideo, bytes),
        b"rmv" => counts_of!(RmvVideo, bytes),
        b"evf" => counts_of!(EvfVideo, bytes),
        _ => counts_of!(MvfVideo, bytes),
    }
}

/// Parses and analyses a replay, and gives its solved 3BV, left, right, chord and Ce.
///
/// # Safety
/// `format` points to three letters and `bytes` to `size` bytes.
#[no_mangle]
pub unsafe extern "C" fn peer_analyse(
    format: &[u8; 3],
    bytes: *const u8,
    size: usize,
    counts: &mut [usize; 5],
) -> bool {
    let found = analyse(format, std::slice::from_raw_parts(bytes, size));
    *counts = found.unwrap_or_default();
    found.is_some()
}

#[no_mangle]
pub extern "C" fn peer_zini(board: &PeerBoard) -> usize {
    ms_toollib::cal_zini(&board.0)
}

/// Fills in each covered cell's chance of a mine. A covered cell is 10 in the position. Bit 0 of
/// `setting` picks enumeration over constraint solving, and bit 1 marks the plain cases first.
///
/// # Safety
/// `chances` points to a value for each cell.
#[no_mangle]
pub unsafe extern "C" fn peer_probabilities(
    position: &PeerBoard,
    mines: usize,
    setting: u32,
    chances: *mut f64,
) -> bool {
    let mut marked = Vec::new();
    if setting & 2 != 0 {
        marked = position.0.clone();
        if ms_toollib::mark_board(&mut marked, false).is_err() {
            return false;
        }
    }
    let board = if marked.is_empty() { &position.0 } else { &marked };
    let found = if setting & 1 != 0 {
        ms_toollib::cal_probability_enum(board, mines as f64)
    } else {
        ms_toollib::cal_probability_csp(board, mines as f64)
    };
    let Ok((frontier, elsewhere, _, _)) = found else {
        return false;
    };
    let cols = board[0].len();
    let chances = std::slice::from_raw_parts_mut(chances, board.len() * cols);
    for (chance, cell) in chances.iter_mut().zip(board.iter().flatten()) {
        *chance = match cell {
            11 => 1.0,
            12 => 0.0,
            _ => elsewhere,
        };
    }
    for ((row, col), chance) in frontier {
        chances[row * cols + col] = chance;
    }
    true
}

/// Makes an expert board that needs no guess from an opening at the given cell.
///
/// # Safety
/// `hints` points to 480 values.
#[no_mangle]
pub unsafe extern "C" fn peer_no_guess_expert(row: usize, col: usize, hints: *mut i32) -> bool {
    let (board, found) = ms_toollib::laymine_solvable(16, 30, 99, row, col, 1_000_000);
    for (i, hint) in board.iter().flatten().enumerate() {
        *hints.add(i) = *hint;
    }
    found
}
