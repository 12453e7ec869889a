#include "formats/unpack.hpp"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <new>

#include "formats/input.hpp"
#include "formats/limits.hpp"

namespace transcreate {
namespace {

/// gzip goes through zlib, because libarchive does not verify its checksum.
constexpr std::string_view gzip_magic = "\x1F\x8B";
constexpr std::string_view zstd_magic = "\x28\xB5\x2F\xFD";
/// pzstd starts its files with a skippable frame.
constexpr std::string_view zstd_skippable_magic = "\x50\x2A\x4D\x18";

struct Step {
  std::size_t read = 0;
  std::size_t written = 0;
  bool frame_ended = false;
};

class Codec : public Interface {
 public:
  virtual Result<Step> step(std::string_view packed, std::span<char> out) = 0;
};

class Gzip final : public Codec {
 public:
  Gzip() {
    constexpr int gzip_framing = 16;
    if (inflateInit2(stream_.get(), MAX_WBITS + gzip_framing) != Z_OK) throw std::bad_alloc();
  }

  Result<Step> step(std::string_view packed, std::span<char> out) override {
    const std::size_t room = std::min(out.size(), limits::mebibyte);
    stream_->next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_->avail_in = static_cast<uInt>(packed.size());
    stream_->next_out = reinterpret_cast<Bytef*>(out.data());
    stream_->avail_out = static_cast<uInt>(room);
    const int status = inflate(stream_.get(), Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
      return Problem{stream_->msg ? stream_->msg : zError(status)};
    }
    const Step done{packed.size() - stream_->avail_in, room - stream_->avail_out,
                    status == Z_STREAM_END};
    // Files joined with `cat` hold several members.
    if (done.frame_ended) inflateReset(stream_.get());
    return done;
  }

 private:
  z_stream state_{};
  std::unique_ptr<z_stream, decltype(&inflateEnd)> stream_{&state_, &inflateEnd};
};

class Zstd final : public Codec {
 public:
  Zstd() {
    if (!context_) throw std::bad_alloc();
  }

  Result<Step> step(std::string_view packed, std::span<char> out) override {
    ZSTD_inBuffer from{packed.data(), packed.size(), 0};
    ZSTD_outBuffer to{out.data(), out.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context_.get(), &to, &from);
    if (ZSTD_isError(status) != 0) return Problem{ZSTD_getErrorName(status)};
    return Step{from.pos, to.pos, status == 0};
  }

 private:
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), &ZSTD_freeDCtx};
};

class Decompressor final : public ByteSource {
 public:
  Decompressor(std::string start, std::unique_ptr<ByteSource> rest, std::string name)
      : source_(std::move(rest)), name_(std::move(name)), buffer_(std::move(start)) {
    if (buffer_.starts_with(gzip_magic)) {
      codec_ = std::make_unique<Gzip>();
    } else {
      codec_ = std::make_unique<Zstd>();
    }
  }

  std::size_t read(std::span<char> out) override {
    std::size_t filled = 0;
    while (filled < out.size()) {
      if (used_ == buffer_.size()) refill();
      if (buffer_.empty() && between_frames_) break;
      const Result<Step> step =
          codec_->step(std::string_view(buffer_).substr(used_), out.subspan(filled));
      if (!step) fail(step.reason());
      if (step->read == 0 && step->written == 0 && !step->frame_ended) fail("it ends too early");
      between_frames_ = step->frame_ended;
      used_ += step->read;
      filled += step->written;
      packed_size_ += step->read;
      unpacked_size_ += step->written;
      if (limits::unpacks_too_far(packed_size_, unpacked_size_)) refuse_unpacked_size(name_);
    }
    return filled;
  }

 private:
  void refill() {
    buffer_.resize(std::size_t{1} << 16U);
    buffer_.resize(source_->read(buffer_));
    used_ = 0;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(Place{name_},
                fmt::format("the compressed data is damaged ({}); copy the file again", cause));
  }

  std::unique_ptr<ByteSource> source_;
  std::unique_ptr<Codec> codec_;
  std::string name_;
  std::string buffer_;
  std::size_t used_ = 0;
  std::size_t packed_size_ = 0;
  std::size_t unpacked_size_ = 0;
  bool between_frames_ = false;
};

}  // namespace

bool is_packed(std::string_view start) {
  return start.starts_with(gzip_magic) || start == zstd_magic || start == zstd_skippable_magic;
}

std::unique_ptr<ByteSource> unpacked(std::string start, std::unique_ptr<ByteSource> rest,
                                     std::string name) {
  return std::make_unique<Decompressor>(std::move(start), std::move(rest), std::move(name));
}

}  // namespace transcreate
