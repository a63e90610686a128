//! A C door to the `ms_toollib` crate, so that one harness times both sides.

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
