// Releasing the GIL, in a way that is safe on a daemon thread.
//
// Up to Python 3.13, a thread that asks for the GIL while the interpreter exits is ended by
// unwinding its stack, which aborts in C++ frames. Here it sleeps until the process ends, as later
// versions have it do.
#pragma once

#include <Python.h>

#include <chrono>
#include <thread>

namespace sweepkit::python {

/// Runs a step that may wait for the GIL. The step must not throw.
template <class Step>
void sleep_if_ended(Step step) {
    struct Guard {
        bool returned = false;
        ~Guard() {
            while (!returned) std::this_thread::sleep_for(std::chrono::hours(1));
        }
    } guard;
    step();
    guard.returned = true;
}

/// Releases the GIL while it lives.
class GilRelease {
  public:
    GilRelease() = default;
    GilRelease(const GilRelease&) = delete;
    GilRelease& operator=(const GilRelease&) = delete;
    ~GilRelease() {
        sleep_if_ended([this] { PyEval_RestoreThread(state_); });
    }

    /// Holds the GIL again for one step, which must not throw.
    template <class Step>
    void pause(Step step) {
        sleep_if_ended([&] {
            PyEval_RestoreThread(state_);
            step();
            state_ = PyEval_SaveThread();
        });
    }

  private:
    PyThreadState* state_ = PyEval_SaveThread();
};

}  // namespace sweepkit::python
