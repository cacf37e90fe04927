#include "engine/net/packet.hpp"

#include <boost/locale/utf.hpp>

#include "engine/formats/trace.hpp"

namespace panelfall {
namespace {

constexpr std::size_t max_state_bytes = max_players * TraceLine::max_length;

/// The bytes that a number needs if it can be as large as `most`.
int width_for(std::uint64_t most) {
    return (static_cast<int>(std::bit_width(most)) + 7) / 8;
}

struct PacketWriter {
    Bytes bytes;

    template <typename Number>
    void number(const Number& value, std::uint64_t /*least*/, std::uint64_t most) {
        for (int byte = 0; byte < width_for(most); ++byte) {
            bytes.push_back(
                static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> (8 * byte)));
        }
    }
    template <typename Items>
    void length(const Items& items, std::size_t most) {
        number(items.size(), 0, most);
    }
};

struct PacketReader {
    std::span<const std::uint8_t> rest;
    bool valid = true;

    template <typename Number>
    void number(Number& value, std::uint64_t least, std::uint64_t most) {
        const int width = width_for(most);
        valid = valid && std::ssize(rest) >= width;
        if (!valid) return;
        std::uint64_t read = 0;
        for (int byte = 0; byte < width; ++byte) read |= std::uint64_t{rest[byte]} << (8 * byte);
        rest = rest.subspan(width);
        valid = read >= least && read <= most;
        if (valid) value = static_cast<Number>(read);
    }
    template <typename Items>
    void length(Items& items, std::size_t most) {
        std::size_t size = 0;
        number(size, 0, most);
        items.resize(size);
    }
};

/// The layout and the ranges of a packet, for writing and for reading.
template <typename Coder, typename AnyPacket>
void transfer(Coder& coder, AnyPacket& packet) {
    coder.number(packet.sent_at, 0, UINT32_MAX);
    coder.number(packet.echo, 0, UINT32_MAX);
    coder.number(packet.has_echo, 0, 1);
    coder.number(packet.number, 0, UINT32_MAX);

    auto& choices = packet.choices;
    coder.length(choices.name, max_name_bytes);
    for (auto& character : choices.name) coder.number(character, 0, UINT8_MAX);
    coder.number(choices.level, 1, max_modern_level);
    coder.number(choices.repeat_delay, 0, max_repeat_delay);
    coder.number(choices.frame_limit, 0, max_frames);
    coder.number(choices.rules, 0, static_cast<int>(RuleSet::Arcade));
    coder.number(choices.seed, 0, UINT64_MAX);
    coder.number(choices.date, 0, UINT32_MAX);
    coder.number(choices.suggested_guest_level, 1, max_modern_level);
    coder.number(packet.revision, 0, UINT32_MAX);
    coder.number(packet.ready, 0, 1);

    coder.number(packet.round, 0, INT32_MAX - 1);
    coder.number(packet.finished, 0, 1);
    coder.number(packet.frames_played, 0, max_frames);
    coder.number(packet.inputs_received, 0, max_frames);
    coder.number(packet.first_input, 0, max_frames);
    coder.length(packet.inputs, max_inputs_per_packet);
    for (auto& input : packet.inputs)
        coder.number(input.code, 0, Input::last_code(InputMethod::Keys));
    coder.number(packet.checkpoint.frame, 0, max_frames);
    coder.number(packet.checkpoint.checksum, 0, UINT32_MAX);
    coder.length(packet.state, max_state_bytes);
    for (auto& character : packet.state) coder.number(character, '\n', '~');
}

}  // namespace

Bytes encode_packet(const Packet& packet) {
    PacketWriter writer;
    writer.bytes.reserve(256);
    transfer(writer, packet);
    assert(writer.bytes.size() <= max_packet_bytes);
    return std::move(writer.bytes);
}

std::optional<Packet> decode_packet(std::span<const std::uint8_t> bytes) {
    PacketReader reader{bytes};
    Packet packet;
    transfer(reader, packet);
    const auto is_control = [](char character) { return character < ' ' && character != '\n'; };
    const bool valid = reader.valid && reader.rest.empty() &&
                       packet.choices.name == sendable_name(packet.choices.name) &&
                       std::none_of(packet.state.begin(), packet.state.end(), is_control);
    return valid ? std::optional(std::move(packet)) : std::nullopt;
}

std::string sendable_name(std::string_view name) {
    namespace utf = boost::locale::utf;
    std::string sendable;
    for (auto at = name.begin(); at != name.end();) {
        const auto start = at;
        const utf::code_point code = utf::utf_traits<char>::decode(at, name.end());
        const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        if (is_control || !utf::is_valid_codepoint(code)) continue;
        if (sendable.size() + (at - start) > max_name_bytes) break;
        sendable.append(start, at);
    }
    return sendable;
}

}  // namespace panelfall
