from web.markup import tag


def test_plain_strings_stay_text_in_contents_and_attributes():
    html = tag("p.a.b", "<b>x</b> &amp;", [tag("i", 1), None], title='" onclick="', hidden=False)
    assert html == (
        '<p class="a b" title="&quot; onclick=&quot;">&lt;b>x&lt;/b> &amp;amp;<i>1</i></p>'
    )
