#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace apsis {

/// What becomes of the work that is running when more is posted.
enum class Earlier { is_stopped, finishes };

/// Work that is done on a thread of its own, one piece at a time. A piece owns all that it reads.
class Worker {
public:
    using Stop = std::atomic<bool>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// It takes the place of any work that is waiting.
    void post(std::function<void(const Stop&)> work, Earlier earlier);
    bool busy() const { return unfinished_; }
    void wait();
    void wait_for(double seconds);

private:
    struct Thread;

    void serve(Thread& own);

    std::shared_ptr<Thread> thread_;
    std::atomic<bool> unfinished_ = false;
};

/// A Worker that hands back answers.
template <class T>
class Job {
public:
    /// Hands an answer over, in place of any that has not been taken.
    using Deliver = std::function<void(T)>;

    /// Nothing more is heard from work that is stopped.
    void post(std::function<void(const Deliver&, const Worker::Stop&)> work, Earlier earlier = Earlier::is_stopped) {
        if (earlier == Earlier::is_stopped) mailbox_ = std::make_shared<Mailbox>();
        const Deliver deliver = [mailbox = mailbox_](T value) {
            mailbox->exchange(std::make_shared<T>(std::move(value)));
        };
        worker_.post([work = std::move(work), deliver](const Worker::Stop& stop) { work(deliver, stop); }, earlier);
    }
    void cancel() {
        if (worker_.busy()) post([](const Deliver&, const Worker::Stop&) {});
        take();
    }
    /// Null if there is nothing new.
    std::shared_ptr<T> take() { return mailbox_->exchange(nullptr); }
    /// Whether there is, or will be, something to take.
    bool busy() const { return worker_.busy() || has_news(); }
    bool has_news() const { return mailbox_->is_full(); }
    void wait() { worker_.wait(); }
    void wait_for(double seconds) { worker_.wait_for(seconds); }

private:
    /// Not std::atomic<std::shared_ptr>, whose `load` races in libstdc++ 12.
    class Mailbox {
    public:
        std::shared_ptr<T> exchange(std::shared_ptr<T> value) {
            const std::scoped_lock guard(mutex_);
            return std::exchange(value_, std::move(value));
        }
        bool is_full() {
            const std::scoped_lock guard(mutex_);
            return value_ != nullptr;
        }

    private:
        std::mutex mutex_;
        std::shared_ptr<T> value_;
    };

    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    Worker worker_;
};

}  // namespace apsis
