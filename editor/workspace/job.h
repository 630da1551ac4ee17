#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace apsis {

/// Work that is done on a thread of its own, one task at a time. A task owns all that it reads.
class Worker {
public:
    using Stop = std::atomic<bool>;

    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// It takes the place of any task that is waiting. With `hurry`, the one that is running is asked to stop.
    void post(std::function<void(const Stop&)> task, bool hurry);
    bool busy() const { return unfinished_; }
    void wait();

private:
    struct Thread;

    std::shared_ptr<Thread> thread_;
    std::atomic<bool> unfinished_ = false;
};

/// A Worker whose tasks hand back values.
template <class T>
class Job {
public:
    /// Hands a value over, in place of any that has not been taken.
    using Deliver = std::function<void(T)>;

    /// With `hurry`, nothing more is heard from earlier tasks.
    void post(std::function<void(const Deliver&, const Worker::Stop&)> task, bool hurry) {
        if (hurry) mailbox_ = std::make_shared<Mailbox>();
        const Deliver deliver = [mailbox = mailbox_](T value) {
            mailbox->exchange(std::make_shared<T>(std::move(value)));
        };
        worker_.post([task = std::move(task), deliver](const Worker::Stop& stop) { task(deliver, stop); }, hurry);
    }
    void cancel() {
        if (worker_.busy()) post([](const Deliver&, const Worker::Stop&) {}, true);
        take();
    }
    /// Null if there is nothing new.
    std::shared_ptr<T> take() { return mailbox_->exchange(nullptr); }
    /// Whether there is, or will be, something to take.
    bool busy() const { return worker_.busy() || has_news(); }
    bool has_news() const { return mailbox_->is_full(); }
    void wait() { worker_.wait(); }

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
