"""Reading what a browser or an app has posted."""

from starlette.datastructures import ImmutableMultiDict
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

Fields = ImmutableMultiDict[str, str]


async def fields_of(request: Request, most: int = 20) -> Fields:
    """Return the fields of the query and the body, since apps use either. The body's win."""
    try:
        form = await request.form(max_files=0, max_fields=most)
    except ClientDisconnect as error:
        raise HTTPException(400, "The form was cut short.") from error
    posted = [(name, str(value)) for name, value in form.multi_items()]
    return Fields([*request.query_params.multi_items(), *posted])
