"""Which density shades the map, and the exponent and scale with which it is drawn."""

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
    """The measure that the charts show, and whether the map is ``shaded`` by it too."""

    measure: Measure
    parameters: DensityParameters
    shaded: bool


MEASURES = {
    Measure.COMBINED: Caption(
        "Interest",
        "Combined density, d",
        "is high near your ticks, and more so where there is much news.",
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
    """Return the reader's choice, or None if there is no model and so no density to show."""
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
            default=Measure.COMBINED,
            format_func=lambda measure: MEASURES[measure].button,
            key="map-measure",
            label_visibility="collapsed",
        )
        with st.popover("Adjust the shading", icon=":material/tune:", key="map-parameters"):
            parameters = _parameters(density)
    shading = Shading(chosen or Measure.COMBINED, parameters, shaded=chosen is not None)
    st.caption(_explanation(shading, density))
    return shading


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


def _explanation(shading: Shading, density: PUDensity) -> str:
    if not shading.shaded:
        return "Similar stories lie together. Hover over one for the model's own values."
    words, parameters = MEASURES[shading.measure], shading.parameters
    how = "The model measures it at each story, and the map blends those that lie close."
    if parameters != DensityParameters(density.exponent):
        how += (
            f" **Shown at exponent {parameters.exponent:g} and {parameters.widening:g} × scale**; "
            "hover still gives the model's own values."
        )
    return f"**{words.name}** {words.meaning} {how}"
