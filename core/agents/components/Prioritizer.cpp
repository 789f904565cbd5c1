#include "core/agents/Component.h"

namespace twinlane::agents {

/// Passes on the Acting input of the highest rank. Each parameter's key is an input, and its value the rank.
class Prioritizer
{
public:
    static Library describe()
    {
        return {.names = {"SignalPrioritizer"}, .inputs = {{Port::anyNumber}}, .outputs = {{0}}};
    }

    explicit Prioritizer(const Setup &setup)
    {
        for (std::size_t slot = setup.part.inputs.first; slot < setup.part.inputs.second; ++slot)
            m_ranks.push_back(setup.settings.number(std::to_string(setup.spec.inputs[slot].port), -infinity));
    }

    void trigger(const Context &context) const
    {
        std::optional<std::size_t> winner;
        for (std::size_t i = 0; i < m_ranks.size(); ++i) {
            if (context.inputs[i].state == ComponentState::Acting
                && (!winner || m_ranks[i] > m_ranks[*winner]))
                winner = i;
        }
        Signal &output = context.outputs.front();
        output = winner ? context.inputs[*winner] : Signal();
        output.winner = static_cast<std::int16_t>(winner ? context.portOfInput(*winner) : -1);
    }

private:
    std::vector<double> m_ranks;
};

template Library libraryOf<Prioritizer>();

} // namespace twinlane::agents
