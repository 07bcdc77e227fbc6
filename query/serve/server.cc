#include "query/serve/server.h"

#include <fmt/core.h>
#include <httplib.h>

#include <cerrno>
#include <condition_variable>
#include <cstring>
#include <mutex>
#include <thread>

namespace xppi::serve {
namespace {

constexpr std::size_t kThreads = 64;

/// Gives each connection a new thread. The library's pool takes its threads in turn, and each then
/// keeps the memory of the largest request that it ever served.
class ThreadPerConnection final : public httplib::TaskQueue {
 public:
  void enqueue(std::function<void()> job) override {
    std::unique_lock lock(mutex_);
    ended_.wait(lock, [&] { return running_ < kThreads; });
    std::thread([this, job = std::move(job)] {
      job();
      const std::lock_guard ending(mutex_);
      --running_;
      ended_.notify_one();
    }).detach();
    ++running_;
  }

  void shutdown() override {
    std::unique_lock lock(mutex_);
    ended_.wait(lock, [&] { return running_ == 0; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable ended_;
  std::size_t running_ = 0;
};

httplib::Headers safety_headers() {
  return {{"Content-Security-Policy",
           "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
           "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
           "require-trusted-types-for 'script'"},
          {"X-Content-Type-Options", "nosniff"},
          {"Referrer-Policy", "same-origin"},
          {"Cross-Origin-Resource-Policy", "same-origin"},
          {"Cache-Control", "no-store"}};
}

Refusal too_large() {
  return {Status::too_large, fmt::format("a request may have at most {} MB", kMaxBodyBytes >> 20),
          "compress the file, or give it to the xppi command"};
}

Refusal too_slow() {
  return {Status::timed_out, "the request's body did not arrive whole",
          fmt::format("it may take {} seconds, with no pause of more than {}",
                      kMaxRequestTime.count(), kMaxSilence.count())};
}

/// A body that is too large is read and dropped, since most clients hear no reply until it is sent.
void read_body(const httplib::ContentReader& read, Request& request) {
  std::size_t bytes = 0;
  const bool whole = read([&](const char* data, std::size_t size) {
    bytes += size;
    if (bytes <= kMaxBodyBytes) request.body.append(data, size);
    return !request.is_late() && bytes <= 4 * kMaxBodyBytes;
  });
  if (bytes > kMaxBodyBytes) throw too_large();
  if (!whole) throw too_slow();
}

/// Turns off what the library would do unasked: Brotli at its slowest, and parts of a reply.
httplib::Server::HandlerResponse simplify(const httplib::Request& request, httplib::Response&) {
  auto& plain = const_cast<httplib::Request&>(request);
  plain.headers.erase("Accept-Encoding");
  plain.ranges.clear();
  return httplib::Server::HandlerResponse::Unhandled;
}

void send(Reply reply, httplib::Response& response) {
  response.status = static_cast<int>(reply.status);
  response.body = std::move(reply.body);
  response.set_header("Content-Type", reply.type);
  for (const auto& [name, value] : reply.headers) response.set_header(name, value);
}

/// Gives words to a refusal that is the library's own.
void explain(const httplib::Request&, httplib::Response& response) {
  constexpr int kAddressTooLong = 414;
  if (!response.body.empty()) return;
  try {
    throw Refusal(
        static_cast<Status>(response.status),
        response.status == kAddressTooLong
            ? fmt::format("an address may have at most {} bytes", CPPHTTPLIB_REQUEST_URI_MAX_LENGTH)
            : "the request is malformed");
  } catch (const Refusal&) {
    send(failure_reply({}), response);
  }
}

Reply answer(const httplib::Request& raw, const httplib::ContentReader* read, const Gate& gate,
             const Server::Responder& respond) {
  Request request{raw.method, raw.path, {raw.params.begin(), raw.params.end()}};
  try {
    gate.admit({raw.get_header_value("Host"), raw.get_header_value("Origin"),
                raw.get_header_value("Sec-Fetch-Site"), raw.get_header_value("Authorization")},
               raw.path.starts_with("/api/"));
    if (raw.is_multipart_form_data()) {
      throw UsageError("send the file itself as the body, not a form", "curl --data-binary @FILE");
    }
    if (raw.has_header("Expect") &&
        raw.get_header_value<std::uint64_t>("Content-Length") > kMaxBodyBytes) {
      throw too_large();
    }
    if (read != nullptr &&
        (raw.has_header("Content-Length") || raw.has_header("Transfer-Encoding"))) {
      read_body(*read, request);
    }
    return respond(request);
  } catch (...) {
    return failure_reply(request);
  }
}

}  // namespace

class Server::Listener : public httplib::Server {
 public:
  /// The library's own backlog of 5 makes a sixth client wait a second.
  void lengthen_backlog() { ::listen(svr_sock_, SOMAXCONN); }
};

Server::Server(const Access& access, int port)
    : gate_(access), listener_(std::make_unique<Listener>()) {
  // The library's default would let a second server share the port unnoticed.
  listener_->set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  listener_->set_tcp_nodelay(true);
  errno = 0;
  const int taken = port == 0 ? listener_->bind_to_any_port(access.address)
                              : (listener_->bind_to_port(access.address, port) ? port : -1);
  if (taken < 0) {
    throw Error(fmt::format("cannot listen on {} port {}: {}", access.address, port,
                            errno == 0 ? "unknown address" : std::strerror(errno)),
                "choose another with --port, or --port 0 for any that is free");
  }
  listener_->lengthen_backlog();
  const bool is_ipv6 = access.address.find(':') != std::string::npos;
  url_ = fmt::format("http://{}:{}/", is_ipv6 ? '[' + access.address + ']' : access.address, taken);
}

Server::~Server() = default;

void Server::run(const Responder& respond) {
  const auto without_body = [&](const httplib::Request& request, httplib::Response& response) {
    send(answer(request, nullptr, gate_, respond), response);
  };
  const auto with_body = [&](const httplib::Request& request, httplib::Response& response,
                             const httplib::ContentReader& read) {
    send(answer(request, &read, gate_, respond), response);
  };
  const std::string any_path = ".*";
  listener_->Get(any_path, without_body).Options(any_path, without_body);
  listener_->Post(any_path, with_body).Put(any_path, with_body);
  listener_->Patch(any_path, with_body).Delete(any_path, with_body);
  listener_->set_pre_routing_handler(simplify).set_error_handler(httplib::Server::Handler(explain));
  listener_->set_default_headers(safety_headers());
  listener_->set_read_timeout(kMaxSilence.count()).set_write_timeout(kMaxSilence.count());
  // One request a connection: the unread body of a refused request is never taken for the next.
  listener_->set_keep_alive_max_count(1).set_keep_alive_timeout(kMaxSilence.count());
  listener_->new_task_queue = [] { return new ThreadPerConnection; };
  if (!listener_->listen_after_bind()) throw Error("the server can accept no more connections");
}

}  // namespace xppi::serve
