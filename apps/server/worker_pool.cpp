#include "server/worker_pool.hpp"

#include <utility>

#include "system/process.hpp"

namespace sambiki {

WorkerPool::WorkerPool(unsigned threads, int niceness) {
  for (unsigned i = 0; i < threads; ++i) {
    threads_.emplace_back([this, niceness] { work(niceness); });
  }
}

WorkerPool::~WorkerPool() { stop({}); }

void WorkerPool::post(std::function<void()> job) {
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
  }
  changed_.notify_one();
}

bool WorkerPool::stop(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  stopping_ = true;
  changed_.notify_all();
  return changed_.wait_for(lock, patience, [this] { return running_ == 0; });
}

void WorkerPool::work(int niceness) {
  lower_thread_priority(niceness);

  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    if (stopping_) break;
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    ++running_;
    lock.unlock();
    std::exchange(job, nullptr)();
    lock.lock();
    --running_;
  }
  changed_.notify_all();
}

}  // namespace sambiki
