"""What shades the map, and the exponent and scale with which a density is drawn."""

from dataclasses import dataclass

import streamlit as st

from newsieve.base.settings import RANGES
from newsieve.inspection.map.surfaces import DensityParameters, Measure
from newsieve.learning.pu.density import PUDensity
from newsieve_dashboard.ui import state

WIDENINGS = (0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0, 3.0, 4.0)


@dataclass(frozen=True)
class Caption:
    button: str
    name: str
    meaning: str


@dataclass(frozen=True)
class Shading:
    measure: Measure
    parameters: DensityParameters


MEASURES = {
    Measure.INTEREST: Caption(
        "Interest", "Interest", "is the filter's score for a story, in points."
    ),
    Measure.COMBINED: Caption(
        "Density", "PU density, d", "is high near your ticks, and more so among much news."
    ),
    Measure.POSITIVE: Caption(
        "Near ticks", "Positive density, d+", "is high close to any one of your ticks."
    ),
    Measure.UNLABELED: Caption(
        "Crowding", "Unlabeled density, du", "is high among many similar stories, ticked or not."
    ),
    Measure.NEGATIVE: Caption(
        "Not for you",
        "Negative evidence",
        "is high far from your ticks and among many stories: the safest negatives.",
    ),
}


def show(density: PUDensity | None) -> Shading | None:
    """Return the reader's choice, or None for no shading, as when there is no model."""
    if density is None:
        st.markdown(
            "Similar stories lie together. **Tick a few** here or on the Read page, and the map "
            "shades the places that are like them."
        )
        return None
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        chosen = st.segmented_control(
            "Shading",
            list(MEASURES),
            default=Measure.INTEREST,
            format_func=lambda measure: MEASURES[measure].button,
            key="map-measure",
            label_visibility="collapsed",
        )
        with st.popover("Adjust the density", icon=":material/tune:", key="map-parameters"):
            parameters = _parameters(density)
    if chosen is None:
        st.caption("Similar stories lie together.")
        return None
    words = MEASURES[chosen]
    is_own = chosen is Measure.INTEREST or parameters == DensityParameters(density.exponent)
    lens = f" Shown at exponent {parameters.exponent:g} and {parameters.widening:g} × scale."
    st.caption(
        f"Similar stories lie together. **{words.name}** {words.meaning}{lens * (not is_own)}"
    )
    return Shading(chosen, parameters)


def _parameters(density: PUDensity) -> DensityParameters:
    # Under a new key a slider starts again, from the model's own value.
    resets = state.session().map.density_resets
    low, high = RANGES["density_exponent"]
    st.caption(
        "Each story casts a soft glow around itself (the density's *kernel*), and the shading adds "
        "the glows up. These controls change the picture, never your picks."
    )
    exponent = st.slider(
        "Exponent: low follows where the news is, high follows your ticks",
        float(low),
        float(high),
        float(density.exponent),
        0.05,
        key=f"map-exponent-{resets}-{density.exponent}",
    )
    widening = st.select_slider(
        "Scale: how far a glow reaches. Low shows small spots, high broad areas",
        WIDENINGS,
        1.0,
        format_func="{:g} ×".format,
        key=f"map-scale-{resets}",
    )
    st.caption(
        f"The model's own exponent is {density.exponent:g}, which Tuning can change. Its scale, "
        "1 ×, comes from the distances between stories."
    )
    parameters = DensityParameters(exponent, widening)
    st.button(
        "Back to the model's own",
        disabled=parameters == DensityParameters(density.exponent),
        on_click=state.session().map.reset_density,
    )
    return parameters
