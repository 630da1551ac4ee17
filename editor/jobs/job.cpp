#include "editor/jobs/job.h"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace apsis {

struct Worker::Thread {
    std::mutex mutex;
    std::condition_variable changed;
    std::function<void(const Stop&)> waiting;
    Stop stop = false;
    bool ending = false;
    std::thread thread;
};

Worker::~Worker() {
    if (!thread_) return;
    {
        const std::scoped_lock guard(thread_->mutex);
        thread_->ending = true;
        thread_->stop = true;
        thread_->changed.notify_all();
    }
    thread_->thread.join();
}

void Worker::serve(Thread& own) {
    std::unique_lock guard(own.mutex);
    for (;;) {
        own.changed.wait(guard, [&] { return own.ending || own.waiting; });
        if (own.ending) return;
        auto work = std::exchange(own.waiting, nullptr);
        own.stop = false;
        guard.unlock();
        work(own.stop);
        // What it owns may be a huge level, so that is freed outside the lock too.
        work = nullptr;
        guard.lock();
        unfinished_ = own.waiting != nullptr;
        own.changed.notify_all();
    }
}

void Worker::post(std::function<void(const Stop&)> work, Earlier earlier) {
    if (!thread_) {
        thread_ = std::make_shared<Thread>();
        thread_->thread = std::thread([this, &own = *thread_] { serve(own); });
    }
    const std::scoped_lock guard(thread_->mutex);
    thread_->waiting = std::move(work);
    if (earlier == Earlier::is_stopped) thread_->stop = true;
    unfinished_ = true;
    thread_->changed.notify_all();
}

void Worker::wait() {
    if (!thread_) return;
    std::unique_lock guard(thread_->mutex);
    thread_->changed.wait(guard, [&] { return !unfinished_; });
}

void Worker::wait_for(double seconds) {
    if (!thread_) return;
    std::unique_lock guard(thread_->mutex);
    thread_->changed.wait_for(guard, std::chrono::duration<double>(seconds), [&] { return !unfinished_; });
}

}  // namespace apsis
