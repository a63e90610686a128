// Makes a no-guess board, opens its start, and asks for a hint.
//   mcs Hint.cs && mono Hint.exe
using System;
using System.Runtime.InteropServices;

static class Hint
{
    const int English = 0, StartOpening = 2, Left = 0;

    [StructLayout(LayoutKind.Sequential)]
    struct Request
    {
        public long Rows, Cols, Mines;
        public ulong Seed;
        public long Index, LeastBbbv, MostBbbv;
        public double TimeLimit;
        public long StartRow, StartCol;
        public int StartRule, NoGuess, Difficulty, Method;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct Step
    {
        public IntPtr Rule, Text, Hints, HintCount, Safe, SafeCount, Mines, MineCount;
    }

    [DllImport("sweepkit")]
    static extern int sweepkit_generate(ref Request request, IntPtr size, out IntPtr board, out IntPtr error);
    [DllImport("sweepkit")]
    static extern int sweepkit_board_bbbv(IntPtr board, out long bbbv, out IntPtr error);
    [DllImport("sweepkit")]
    static extern int sweepkit_game_new(IntPtr board, int questionMarks, out IntPtr game, out IntPtr error);
    [DllImport("sweepkit")]
    static extern int sweepkit_game_play(IntPtr game, int action, long row, long col, out IntPtr error);
    [DllImport("sweepkit")]
    static extern int sweepkit_game_position(IntPtr game, out IntPtr position, out IntPtr error);
    [DllImport("sweepkit")]
    static extern int sweepkit_next_hint(IntPtr position, int language, out IntPtr hint, out IntPtr error);
    [DllImport("sweepkit")]
    static extern int sweepkit_hint_steps(IntPtr hint, out IntPtr steps, out IntPtr count, out IntPtr error);
    [DllImport("sweepkit")] static extern IntPtr sweepkit_error_message(IntPtr error, int language);
    [DllImport("sweepkit")] static extern void sweepkit_error_free(IntPtr error);
    [DllImport("sweepkit")] static extern void sweepkit_hint_free(IntPtr hint);
    [DllImport("sweepkit")] static extern void sweepkit_position_free(IntPtr position);
    [DllImport("sweepkit")] static extern void sweepkit_game_free(IntPtr game);
    [DllImport("sweepkit")] static extern void sweepkit_board_free(IntPtr board);

    static void Check(int status, IntPtr error)
    {
        if (status == 0) return;
        string message = Marshal.PtrToStringUTF8(sweepkit_error_message(error, English));
        sweepkit_error_free(error);
        throw new InvalidOperationException(message);
    }

    static void Main()
    {
        var request = new Request
        {
            Rows = 16, Cols = 30, Mines = 99, Seed = 1, NoGuess = 1,
            StartRow = 8, StartCol = 15, StartRule = StartOpening,
        };
        IntPtr error, board, game, position, hint, steps, count;
        long bbbv;
        Check(sweepkit_generate(ref request, (IntPtr)Marshal.SizeOf(request), out board, out error), error);
        Check(sweepkit_board_bbbv(board, out bbbv, out error), error);
        Console.WriteLine($"3BV {bbbv}");

        Check(sweepkit_game_new(board, 0, out game, out error), error);
        Check(sweepkit_game_play(game, Left, request.StartRow, request.StartCol, out error), error);
        Check(sweepkit_game_position(game, out position, out error), error);
        Check(sweepkit_next_hint(position, English, out hint, out error), error);
        Check(sweepkit_hint_steps(hint, out steps, out count, out error), error);
        for (int i = 0; i < (int)count; i++)
        {
            Step step = Marshal.PtrToStructure<Step>(steps + i * Marshal.SizeOf<Step>());
            Console.WriteLine(Marshal.PtrToStringUTF8(step.Text));
        }

        sweepkit_hint_free(hint);
        sweepkit_position_free(position);
        sweepkit_game_free(game);
        sweepkit_board_free(board);
    }
}
