// Prints the 3BV of each board in a file, with its parts.
#include <exception>
#include <iostream>

#include <sweepkit/sweepkit.h>

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: count FILE\n";
        return 2;
    }
    try {
        for (const sweepkit::Board& board : sweepkit::read_boards(sweepkit::Input::file(argv[1]))) {
            const sweepkit::BbbvParts parts = sweepkit::bbbv_parts(board);
            std::cout << parts.bbbv() << " = " << parts.openings << " + " << parts.lone_numbers
                      << '\n';
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
