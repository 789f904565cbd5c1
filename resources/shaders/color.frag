VARYING vec4 color;

void MAIN()
{
    FRAGCOLOR = color;
}
