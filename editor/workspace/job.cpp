#include "editor/workspace/job.h"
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
        thread_->ending = thread_->stop = true;
        thread_->changed.notify_all();
    }
    thread_->thread.join();
}

void Worker::post(std::function<void(const Stop&)> task, bool hurry) {
    const auto run = [this](Thread& own) {
        std::unique_lock guard(own.mutex);
        for (;;) {
            own.changed.wait(guard, [&] { return own.ending || own.waiting; });
            if (own.ending) return;
            auto next = std::exchange(own.waiting, nullptr);
            own.stop = false;
            guard.unlock();
            std::exchange(next, nullptr)(own.stop);
            guard.lock();
            unfinished_ = own.waiting != nullptr;
            own.changed.notify_all();
        }
    };
    if (!thread_) {
        thread_ = std::make_shared<Thread>();
        thread_->thread = std::thread(run, std::ref(*thread_));
    }
    const std::scoped_lock guard(thread_->mutex);
    thread_->waiting = std::move(task);
    thread_->stop = thread_->stop || hurry;
    unfinished_ = true;
    thread_->changed.notify_all();
}

void Worker::wait() {
    if (!thread_) return;
    std::unique_lock guard(thread_->mutex);
    thread_->changed.wait(guard, [&] { return !unfinished_; });
}

}  // namespace apsis
